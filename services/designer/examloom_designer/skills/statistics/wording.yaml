entry: {all: "{name}: {n}"}
read_off: {de: "Ablesen: {found}", en: "Read off: {found}", pt: "Leitura: {found}"}
values_read: {de: Werte richtig abgelesen, en: The values are read correctly, pt: Leitura correta dos valores}
entered:
  de: "„{name}“ richtig eingetragen"
  en: "“{name}” is shown correctly"
  pt: "“{name}” representado corretamente"
represent:
  bar:
    de: "{counts}\n\nZeichne die fehlenden Säulen."
    en: "{counts}\n\nDraw the missing bars."
    pt: "{counts}\n\nDesenhe as colunas que faltam."
  pictogram:
    de: "{counts}\n\nErgänze das Schaubild."
    en: "{counts}\n\nComplete the picture graph."
    en-GB: "{counts}\n\nComplete the pictogram."
    pt: "{counts}\n\nComplete o pictograma."
  tally:
    de: "{counts}\n\nErgänze die Strichliste."
    en: "{counts}\n\nComplete the tally chart."
    pt: "{counts}\n\nComplete a tabela com tracinhos."
polls:
  fruit:
    intro:
      de: Jedes Kind hat sein Lieblingsobst gewählt.
      en: Each child chose a favorite fruit.
      en-GB: Each child chose a favourite fruit.
      pt: Cada criança escolheu sua fruta preferida.
    heading: {de: Obst, en: Fruit, pt: Fruta}
    c1: {de: Apfel, en: Apple, pt: Maçã}
    c2: {de: Banane, en: Banana, pt: Banana}
    c3: {de: Birne, en: Pear, pt: Manga}
    c4: {de: Kiwi, en: Peach, pt: Uva}
    c5: {de: Melone, en: Melon, pt: Goiaba}
  pets:
    intro:
      de: Jedes Kind hat sein Lieblingstier gewählt.
      en: Each child chose a favorite animal.
      en-GB: Each child chose a favourite animal.
      pt: Cada criança escolheu seu animal preferido.
    heading: {de: Tier, en: Animal, pt: Animal}
    c1: {de: Hund, en: Dog, pt: Cachorro}
    c2: {de: Katze, en: Cat, pt: Gato}
    c3: {de: Pferd, en: Horse, pt: Cavalo}
    c4: {de: Hase, en: Rabbit, pt: Coelho}
    c5: {de: Fisch, en: Fish, pt: Peixe}
  sports:
    intro:
      de: Jedes Kind hat eine Sportart gewählt.
      en: Each child chose one sport.
      pt: Cada criança escolheu um esporte.
    heading: {de: Sportart, en: Sport, pt: Esporte}
    c1: {de: Fußball, en: Soccer, en-GB: Football, pt: Futebol}
    c2: {de: Turnen, en: Baseball, en-GB: Cricket, pt: Vôlei}
    c3: {de: Tennis, en: Tennis, en-GB: Tennis, pt: Natação}
    c4: {de: Judo, en: Judo, en-GB: Judo, pt: Judô}
    c5: {de: Tanzen, en: Hockey, en-GB: Hockey, pt: Basquete}
  trips:
    intro:
      de: Jedes Kind hat ein Ziel für den Ausflug gewählt.
      en: Each child voted for one school trip.
      pt: Cada criança votou em um passeio.
    heading: {de: Ziel, en: Trip, pt: Passeio}
    c1: {de: Zoo, en: Zoo, pt: Zoológico}
    c2: {de: Burg, en: Farm, pt: Sítio}
    c3: {de: Wald, en: Park, pt: Parque}
    c4: {de: See, en: Beach, pt: Praia}
    c5: {de: Museum, en: Museum, pt: Museu}
  clubs:
    intro:
      de: Jedes Kind hat einen Kurs gewählt.
      en: Each child chose one club.
      pt: Cada criança escolheu uma oficina.
    heading: {de: Kurs, en: Club, pt: Oficina}
    c1: {de: Malen, en: Art, pt: Pintura}
    c2: {de: Musik, en: Music, pt: Música}
    c3: {de: Kochen, en: Cooking, pt: Dança}
    c4: {de: Schach, en: Chess, pt: Xadrez}
    c5: {de: Theater, en: Drama, pt: Teatro}
votes:
  counted: {de: Kinder, en: Children, pt: Crianças}
  one:
    de: "Wie viele Kinder haben „{a}“ gewählt?"
    en: "How many children chose “{a}”?"
    pt: "Quantas crianças escolheram “{a}”?"
  extreme:
    de: "Was wurde am {most:häufigsten|seltensten} gewählt?"
    en: "Which was chosen {most:most|least} often?"
    pt: "Qual foi a opção {most:mais|menos} escolhida?"
  more:
    de: "Wie viele Stimmen hat „{a}“ mehr als „{b}“?"
    en: "How many more children chose “{a}” than “{b}”?"
    pt: "Quantos votos “{a}” teve a mais que “{b}”?"
  all:
    de: "Wie viele Kinder haben insgesamt gewählt?"
    en: "How many children were asked in all?"
    en-GB: "How many children were asked altogether?"
    pt: "Quantas crianças votaram ao todo?"
  missing:
    de: "Es waren {n} Kinder. Wie viele haben „{a}“ gewählt? Rechne und trage ein."
    en: "There were {n} children. How many chose “{a}”? Work it out and fill it in."
    pt: "Eram {n} crianças. Quantas escolheram “{a}”? Calcule e complete."
  together:
    de: "„{a}“ und „{b}“ haben zusammen mehr Stimmen als „{c}“."
    en: "‘{a}’ and ‘{b}’ together got more votes than ‘{c}’."
    pt: "‘{a}’ e ‘{b}’, somados, têm mais votos que ‘{c}’."
days:
  books:
    intro:
      de: "Eine Bücherei hat gezählt, wie viele Bücher ausgeliehen wurden."
      en: A library counted the books borrowed each day.
      pt: Uma biblioteca contou os livros emprestados por dia.
    heading: {de: Tag, en: Day, pt: Dia}
    c1: {de: Montag, en: Monday, pt: segunda-feira}
    c2: {de: Dienstag, en: Tuesday, pt: terça-feira}
    c3: {de: Mittwoch, en: Wednesday, pt: quarta-feira}
    c4: {de: Donnerstag, en: Thursday, pt: quinta-feira}
    c5: {de: Freitag, en: Friday, pt: sexta-feira}
    counted: {de: Bücher, en: Books, pt: Livros}
    one:
      de: "Wie viele Bücher wurden am {a} ausgeliehen?"
      en: "How many books were borrowed on {a}?"
      pt: "Quantos livros foram emprestados na {a}?"
    extreme:
      de: "An welchem Tag waren es die {most:meisten|wenigsten} Bücher?"
      en: "On which day were the {most:most|fewest} books borrowed?"
      pt: "Em que dia foram emprestados {most:mais|menos} livros?"
    more:
      de: "Wie viele Bücher waren es am {a} mehr als am {b}?"
      en: "How many more books were borrowed on {a} than on {b}?"
      pt: "Quantos livros foram emprestados na {a} a mais que na {b}?"
    all:
      de: "Wie viele Bücher waren es insgesamt?"
      en: "How many books were borrowed in total?"
      pt: "Quantos livros foram emprestados ao todo?"
    missing:
      de: "Insgesamt waren es {n} Bücher. Wie viele waren es am {a}? Rechne und trage ein."
      en: "The total was {n} books. How many were borrowed on {a}? Work it out and fill it in."
      pt: "Ao todo, foram {n} livros. Quantos foram emprestados na {a}? Calcule e complete."
    together:
      de: "Am {a} und am {b} waren es zusammen mehr Bücher als am {c}."
      en: "More books were borrowed on {a} and {b} together than on {c}."
      pt: "Somando {a} e {b}, foram emprestados mais livros que na {c}."
  tickets:
    intro:
      de: "Ein Museum hat gezählt, wie viele Karten es verkauft hat."
      en: A museum counted the tickets sold each month.
      pt: Um museu contou os ingressos vendidos por mês.
    heading: {de: Monat, en: Month, pt: Mês}
    c1: {de: März, en: March, pt: março}
    c2: {de: April, en: April, pt: abril}
    c3: {de: Mai, en: May, pt: maio}
    c4: {de: Juni, en: June, pt: junho}
    c5: {de: Juli, en: July, pt: julho}
    counted: {de: Karten, en: Tickets, pt: Ingressos}
    one:
      de: "Wie viele Karten wurden im {a} verkauft?"
      en: "How many tickets were sold in {a}?"
      pt: "Quantos ingressos foram vendidos em {a}?"
    extreme:
      de: "In welchem Monat waren es die {most:meisten|wenigsten} Karten?"
      en: "In which month were the {most:most|fewest} tickets sold?"
      pt: "Em que mês foram vendidos {most:mais|menos} ingressos?"
    more:
      de: "Wie viele Karten waren es im {a} mehr als im {b}?"
      en: "How many more tickets were sold in {a} than in {b}?"
      pt: "Quantos ingressos foram vendidos em {a} a mais que em {b}?"
    all:
      de: "Wie viele Karten waren es insgesamt?"
      en: "How many tickets were sold in total?"
      pt: "Quantos ingressos foram vendidos ao todo?"
    missing:
      de: "Insgesamt waren es {n} Karten. Wie viele waren es im {a}? Rechne und trage ein."
      en: "The total was {n} tickets. How many were sold in {a}? Work it out and fill it in."
      pt: "Ao todo, foram {n} ingressos. Quantos foram vendidos em {a}? Calcule e complete."
    together:
      de: "Im {a} und im {b} waren es zusammen mehr Karten als im {c}."
      en: "More tickets were sold in {a} and {b} together than in {c}."
      pt: "Somando {a} e {b}, foram vendidos mais ingressos que em {c}."
lists:
  points:
    intro:
      de: "{who} notiert {who:seine|ihre} Punkte aus mehreren Spielen: {data}."
      en: "{who} records {who:his|her} points in several games: {data}."
      pt: "{who} anotou seus pontos em várias partidas: {data}."
    axis: {de: Punkte, en: Points, pt: Pontos}
  minutes:
    intro:
      de: "Einige Jugendliche nennen die Dauer ihres Schulwegs in Minuten: {data}."
      en: "Some students say how many minutes it takes them to get to school: {data}."
      pt: "Alguns estudantes disseram quantos minutos levam até a escola: {data}."
    axis: {de: Zeit in Minuten, en: Time in minutes, pt: Tempo em minutos}
  pages:
    intro:
      de: "{who} schreibt auf, wie viele Seiten {who:er|sie} pro Tag liest: {data}."
      en: "{who} notes how many pages {who:he|she} reads each day: {data}."
      pt: "{who} anotou quantas páginas leu por dia: {data}."
    axis: {de: Seiten, en: Pages, pt: Páginas}
  birds:
    intro:
      de: "An einem Futterhaus werden jeden Morgen die Vögel gezählt: {data}."
      en: "The birds at a feeder are counted each morning: {data}."
      pt: "Os pássaros de um comedouro foram contados a cada manhã: {data}."
    axis: {de: Vögel, en: Birds, pt: Pássaros}
bare: {all: "{data}"}
in_order: {de: "Der Größe nach: {ordered}", en: "In order: {ordered}", pt: "Em ordem crescente: {ordered}"}
ordered_right: {de: Werte richtig geordnet, en: The values are put in order, pt: Valores ordenados corretamente}
find:
  mean:
    de: Berechne das arithmetische Mittel (den Durchschnitt).
    en: Find the mean.
    pt: Calcule a média aritmética.
  median: {de: Bestimme den Median., en: Find the median., pt: Determine a mediana.}
  mode: {de: Gib den häufigsten Wert (Modalwert) an., en: Find the mode., pt: Determine a moda.}
  range: {de: Berechne die Spannweite., en: Find the range., pt: Calcule a amplitude.}
  iqr: {de: Berechne den Quartilsabstand., en: Find the interquartile range., pt: Calcule a amplitude interquartil.}
is:
  mean: {de: "Der Durchschnitt ist {answer}.", en: "The mean is {answer}.", pt: "A média é {answer}."}
  median: {de: "Der Median ist {answer}.", en: "The median is {answer}.", pt: "A mediana é {answer}."}
  range: {de: "Die Spannweite ist {answer}.", en: "The range is {answer}.", pt: "A amplitude é {answer}."}
label:
  mean: {de: "Durchschnitt:", en: "Mean:", pt: "Média:"}
  median: {de: "Median:", en: "Median:", pt: "Mediana:"}
  lower: {de: "Unteres Quartil:", en: "Lower quartile:", pt: "Primeiro quartil:"}
  upper: {de: "Oberes Quartil:", en: "Upper quartile:", pt: "Terceiro quartil:"}
middle: {de: "Der mittlere Wert ist {n}.", en: "The middle value is {n}.", pt: "O valor central é {n}."}
middle_found: {de: Median richtig bestimmt, en: The median is correct, pt: Mediana correta}
most_often:
  de: "Der Wert {n} kommt am häufigsten vor."
  en: "The value {n} occurs most often."
  pt: "O valor {n} é o que mais aparece."
groups:
  c1: {de: Gruppe A, en: Group A, pt: Grupo A}
  c2: {de: Gruppe B, en: Group B, pt: Grupo B}
frequency: {de: Anzahl, en: Frequency, pt: Frequência}
sum: {de: Summe, en: Total, pt: Total}
surveyed:
  de: Die Tabelle zeigt das Ergebnis einer Umfrage.
  en: The table shows the results of a survey.
  pt: A tabela mostra o resultado de uma pesquisa.
features:
  pets:
    a: {de: hat einen Hund, en: has a dog, pt: tem cachorro}
    b: {de: hat eine Katze, en: has a cat, pt: tem gato}
    not_b: {de: hat keine Katze, en: has no cat, pt: não tem gato}
    heads:
      c1: {de: Hund, en: Dog, pt: Tem cachorro}
      c2: {de: kein Hund, en: No dog, pt: Não tem cachorro}
      c3: {de: Katze, en: Cat, pt: Tem gato}
      c4: {de: keine Katze, en: No cat, pt: Não tem gato}
  hobbies:
    a: {de: treibt Sport, en: plays a sport, pt: pratica esporte}
    b: {de: spielt ein Instrument, en: plays an instrument, pt: toca um instrumento}
    not_b: {de: spielt kein Instrument, en: plays no instrument, pt: não toca instrumento}
    heads:
      c1: {de: Sport, en: Sport, pt: Esporte}
      c2: {de: kein Sport, en: No sport, pt: Sem esporte}
      c3: {de: Instrument, en: Instrument, pt: Instrumento}
      c4: {de: kein Instrument, en: No instrument, pt: Sem instrumento}
  travel:
    a: {de: hat ein Fahrrad, en: owns a bike, pt: tem bicicleta}
    b: {de: fährt Bus, en: takes the bus, pt: anda de ônibus}
    not_b: {de: fährt nicht Bus, en: does not take the bus, pt: não anda de ônibus}
    heads:
      c1: {de: Fahrrad, en: Bike, pt: Bicicleta}
      c2: {de: kein Fahrrad, en: No bike, pt: Sem bicicleta}
      c3: {de: Bus, en: Bus, pt: Ônibus}
      c4: {de: kein Bus, en: No bus, pt: Sem ônibus}
mistakes:
  wrong_whole:
    de: Der Anteil wird auf die falsche Gruppe bezogen.
    en: The share is taken of the wrong group.
    pt: A fração é calculada sobre o grupo errado.
  scale_ignored:
    de: "Kästchen oder Bilder werden gezählt, ohne ihren Wert zu beachten."
    en: Squares or symbols are counted without using what each stands for.
    pt: Contam-se as divisões ou os símbolos sem considerar quanto valem.
  other_category:
    de: Es wird an der falschen Stelle abgelesen.
    en: The wrong entry is read.
    pt: Lê-se o dado errado.
  added:
    de: Die Werte werden addiert statt subtrahiert.
    en: The values are added instead of subtracted.
    pt: Os valores são somados em vez de subtraídos.
  larger_only:
    de: Nur der größere Wert wird angegeben.
    en: Only the larger value is given.
    pt: Indica-se apenas o maior valor.
  one_left_out: {de: Ein Wert wird vergessen., en: One value is left out., pt: Um valor é esquecido.}
  not_divided:
    de: Die Summe wird nicht durch die Anzahl geteilt.
    en: The sum is not divided by the number of values.
    pt: A soma não é dividida pela quantidade de valores.
  wrong_count:
    de: Es wird durch die falsche Anzahl geteilt.
    en: The sum is divided by the wrong number of values.
    pt: Divide-se pela quantidade errada de valores.
  took_median: {de: Das ist der Median., en: This is the median., pt: Essa é a mediana.}
  took_mean: {de: Das ist der Durchschnitt., en: This is the mean., pt: Essa é a média.}
  took_range: {de: Das ist die Spannweite., en: This is the range., pt: Essa é a amplitude total.}
  unordered:
    de: Die Werte werden vorher nicht geordnet.
    en: The values are not put in order first.
    pt: Os valores não são ordenados antes.
  beside_middle:
    de: Die Mitte der Liste wird verfehlt.
    en: The middle of the list is missed.
    pt: Erra-se a posição central.
  count_for_value:
    de: Häufigkeit und Wert werden verwechselt.
    en: Frequency and value are confused.
    pt: Confunde-se a frequência com o valor.
