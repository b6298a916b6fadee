title: {de: Grundaufgaben der Prozentrechnung, en: Percent of an amount, en-GB: Percentages of amounts, pt: Cálculo de porcentagens}
subject: math
concepts: [percent_of_quantity]
grades: [5, 10]
codes: [6.RP.A.3c, BY-GYM-M6-3-1, BY-GYM-M6-3-2, ENG-Y6-RP-2, ENG-KS3-N-10, ENG-KS3-N-11, EF05MA06, EF06MA13, EF07MA02, EF08MA04, EF09MA05]
---
part:
  ask: {de: Berechne den Prozentwert., en: Calculate., en-GB: Work out., pt: Calcule.}
  text: {de: "{rate} von {whole}", en: "{rate} of {whole}", pt: "{rate} de {whole}"}
  answer: {de: "{rate} von {whole} sind {claimed}.", en: "{rate} of {whole} is {claimed}.", pt: "{rate} de {whole} são {claimed}."}
rate:
  ask: {de: "Wie viel Prozent sind das?", en: Write as a percent., en-GB: Write as a percentage., pt: Calcule a porcentagem.}
  text: {de: "{part} von {whole}", en: "{part} out of {whole}", pt: "{part} de um total de {whole}"}
  answer: {de: "{part} sind {claimed} von {whole}.", en: "{part} is {claimed} of {whole}.", pt: "{part} são {claimed} de {whole}."}
whole:
  ask: {de: Berechne den Grundwert., en: Find the whole., pt: Calcule o total.}
  text: {de: "{part} sind {rate} von ___.", en: "{part} is {rate} of ___.", pt: "{part} são {rate} de ___."}
  answer: {de: "{part} sind {rate} von {claimed}.", en: "{part} is {rate} of {claimed}.", pt: "{part} são {rate} de {claimed}."}
find_part: {de: "Berechne {rate} von {base}.", en: "Find {rate} of {base}.", pt: "Calcule {rate} de {base}."}
parts:
  school:
    text: {de: "Eine Schule hat {whole} Kinder. Davon spielen {rate} ein Instrument.", en: "A school has {whole} children, and {rate} of them play an instrument.", pt: "Uma escola tem {whole} estudantes, e {rate} deles tocam um instrumento."}
    ask: {de: "Wie viele Kinder sind das?", en: "How many children is that?", pt: "Quantos estudantes tocam um instrumento?"}
    answer: {de: "{answer} Kinder spielen ein Instrument.", en: "{answer} children play an instrument.", pt: "{answer} estudantes tocam um instrumento."}
  book:
    text: {de: "Ein Buch hat {whole} Seiten. {who} hat schon {rate} davon gelesen.", en: "A book has {whole} pages. {who} has read {rate} of them.", pt: "Um livro tem {whole} páginas. {who} já leu {rate} delas."}
    ask: {de: "Wie viele Seiten hat {who:er|sie} gelesen?", en: "How many pages has {who:he|she} read?", pt: "Quantas páginas {who:ele|ela} leu?"}
    answer: {de: "{who} hat {answer} Seiten gelesen.", en: "{who} has read {answer} pages.", pt: "{who} leu {answer} páginas."}
  saving:
    text: {de: "Beim Kuchenverkauf nimmt eine Klasse {whole} ein. Sie spendet {rate} davon.", en: "A class raises {whole} at a bake sale and donates {rate} of it.", pt: "Uma turma arrecadou {whole} em uma feira e doou {rate} desse valor."}
    ask: {de: "Wie hoch ist die Spende?", en: "How much does the class donate?", pt: "Quanto a turma doou?"}
    answer: {de: "Die Klasse spendet {answer}.", en: "The class donates {answer}.", pt: "A turma doou {answer}."}
rates:
  seats:
    text: {de: "Ein Kino hat {whole} Plätze. Davon sind {part} besetzt.", en: "A concert hall has {whole} seats, and {part} of them are taken.", pt: "Um cinema tem {whole} lugares, e {part} deles estão ocupados."}
    ask: {de: "Wie viel Prozent der Plätze sind besetzt?", en: "What percentage of the seats are taken?", pt: "Que porcentagem dos lugares está ocupada?"}
    answer: {de: "Es sind {answer} der Plätze besetzt.", en: "{answer} of the seats are taken.", pt: "Estão ocupados {answer} dos lugares."}
  trees:
    text: {de: "In einem Park stehen {whole} Bäume. Davon sind {part} Eichen.", en: "Of the {whole} trees in a park, {part} are oaks.", pt: "Das {whole} árvores de um parque, {part} são ipês."}
    ask: {de: "Wie viel Prozent der Bäume sind Eichen?", en: "What percentage of the trees are oaks?", pt: "Que porcentagem das árvores são ipês?"}
    answer: {de: "{answer} der Bäume sind Eichen.", en: "{answer} of the trees are oaks.", pt: "{answer} das árvores são ipês."}
wholes:
  club:
    text: {de: "In einem Sportverein spielen {part} Mitglieder Volleyball. Das sind {rate} aller Mitglieder.", en: "In a sports club, {part} members play volleyball. That is {rate} of all the members.", pt: "Em um clube, {part} sócios jogam vôlei. Isso corresponde a {rate} de todos os sócios."}
    ask: {de: "Wie viele Mitglieder hat der Verein?", en: "How many members does the club have?", pt: "Quantos sócios tem o clube?"}
    answer: {de: "Der Verein hat {answer} Mitglieder.", en: "The club has {answer} members.", pt: "O clube tem {answer} sócios."}
  deposit:
    text: {de: "{who} hat {part} für eine Gitarre gespart. Das sind {rate} des Preises.", en: "{who} has saved {part} for a guitar. That is {rate} of its price.", pt: "{who} juntou {part} para comprar um violão. Isso corresponde a {rate} do preço."}
    ask: {de: "Wie viel kostet die Gitarre?", en: "How much does the guitar cost?", pt: "Quanto custa o violão?"}
    answer: {de: "Die Gitarre kostet {answer}.", en: "The guitar costs {answer}.", pt: "O violão custa {answer}."}
sales:
  tent:
    text: {de: "Ein Zelt kostet {price}. Im Ausverkauf gibt es {rate} Rabatt.", en: "A tent costs {price}. In a sale, it is {rate} off.", pt: "Uma barraca custa {price}. Na promoção, há um desconto de {rate}."}
    ask: {de: "Wie viel kostet das Zelt jetzt?", en: "What is the sale price?", pt: "Qual é o preço na promoção?"}
    answer: {de: "Das Zelt kostet jetzt {answer}.", en: "The sale price is {answer}.", pt: "O preço na promoção é {answer}."}
  skates:
    text: {de: "{who} kauft Inliner, die {price} kosten, und bekommt {rate} Rabatt.", en: "{who} buys skates priced at {price} and gets a discount of {rate}.", pt: "{who} compra patins de {price} e recebe {rate} de desconto."}
    ask: {de: "Wie viel muss {who:er|sie} bezahlen?", en: "How much does {who:he|she} pay?", pt: "Quanto {who:ele|ela} paga?"}
    answer: {de: "{who} bezahlt {answer}.", en: "{who} pays {answer}.", pt: "{who} paga {answer}."}
vote:
  text:
    de: "{total} Kinder stimmen über einen Ausflug ab. {first} wählen den Zoo. Von den übrigen Kindern wählen {second} das Museum."
    en: "{total} children vote on a trip, and {first} choose the zoo. Of the remaining children, {second} choose the museum."
    pt: "{total} estudantes votam em um passeio, e {first} escolhem o zoológico. Dos estudantes restantes, {second} escolhem o museu."
  ask: {de: "Wie viele Kinder wählen das Museum?", en: "How many children choose the museum?", pt: "Quantos estudantes escolhem o museu?"}
  answer: {de: "{answer} Kinder wählen das Museum.", en: "{answer} children choose the museum.", pt: "{answer} estudantes escolhem o museu."}
mistakes:
  divided: {de: Es wird durch die Prozentzahl geteilt., en: The amount is divided by the number before the percent sign., pt: Divide-se a quantidade pelo número da taxa.}
  inverted: {de: Das Ganze wird durch den Teil geteilt., en: The whole is divided by the part., pt: Divide-se o total pela parte.}
  times_rate: {de: Es wird mit der Prozentzahl multipliziert., en: The part is multiplied by the number before the percent sign., pt: Multiplica-se a parte pelo número da taxa.}
