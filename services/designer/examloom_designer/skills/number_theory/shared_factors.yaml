title: {de: ggT und kgV, en: Common factors and multiples, pt: Mdc e mmc}
subject: math
concepts: [gcd_lcm]
grades: [4, 10]
codes: [6.NS.B.4, EF07MA01, ENG-Y5-MD-1, ENG-Y6-ASMD-5, ENG-KS3-N-3]
---
pair: {de: "{a} und {b}", en: "{a} and {b}", pt: "{a} e {b}"}
find:
  gcd: {de: Bestimme den größten gemeinsamen Teiler., en: Find the greatest common factor., en-GB: Find the highest common factor., pt: Determine o máximo divisor comum.}
  lcm: {de: Bestimme das kleinste gemeinsame Vielfache., en: Find the least common multiple., en-GB: Find the lowest common multiple., pt: Determine o mínimo múltiplo comum.}
is:
  gcd:
    de: "Der größte gemeinsame Teiler von {prompt} ist {claimed}."
    en: "The greatest common factor of {prompt} is {claimed}."
    en-GB: "The highest common factor of {prompt} is {claimed}."
    pt: "O máximo divisor comum de {prompt} é {claimed}."
  lcm:
    de: "Das kleinste gemeinsame Vielfache von {prompt} ist {claimed}."
    en: "The least common multiple of {prompt} is {claimed}."
    en-GB: "The lowest common multiple of {prompt} is {claimed}."
    pt: "O mínimo múltiplo comum de {prompt} é {claimed}."
lists:
  gcd: {de: "Teiler von {number}: {members}", en: "Factors of {number}: {members}", pt: "Divisores de {number}: {members}"}
  lcm: {de: "Vielfache von {number}: {members}; …", en: "Multiples of {number}: {members}; …", pt: "Múltiplos de {number}: {members}; …"}
listed: {de: "Liste oder Zerlegung für {number}", en: "A list or prime factors for {number}", pt: "Lista ou fatoração de {number}"}
bundles:
  bags:
    text:
      de: "{who} verteilt {a} Äpfel und {b} Nüsse auf möglichst viele Tüten. Alle Tüten haben denselben Inhalt, nichts bleibt übrig. Wie viele {contents:Dinge sind in jeder Tüte|Tüten werden es}?"
      en: "{who} packs {a} pencils and {b} stickers into as many bags as possible. All bags are alike, and nothing is left over. How many {contents:things are in each bag|bags are there}?"
      pt: "{who} distribui {a} lápis e {b} adesivos no maior número possível de kits. Os kits são iguais, e nada sobra. Quantos {contents:itens há em cada kit|kits são montados}?"
    answer: {de: "Es sind {answer} {contents:Dinge|Tüten}.", en: "There are {answer} {contents:things in each bag|bags}.", pt: "São {answer} {contents:itens|kits}."}
  flowers:
    text:
      de: "{who} bindet aus {a} Rosen und {b} Tulpen möglichst viele gleiche Sträuße. Keine Blume bleibt übrig. Wie viele {contents:Blumen hat jeder Strauß|Sträuße werden es}?"
      en: "{who} ties {a} roses and {b} tulips into as many bunches as possible. All bunches are alike, and no flower is left. How many {contents:flowers are in each bunch|bunches are there}?"
      pt: "{who} monta o maior número possível de buquês iguais com {a} rosas e {b} cravos. Nenhuma flor sobra. {contents:Quantas flores tem cada buquê|Quantos buquês são montados}?"
    answer: {de: "Es sind {answer} {contents:Blumen|Sträuße}.", en: "There are {answer} {contents:flowers in each bunch|bunches}.", pt: "São {answer} {contents:flores|buquês}."}
meetings:
  buses:
    text:
      de: "Ein Bus fährt alle {a} Minuten, eine Tram alle {b} Minuten. Gerade fahren beide gleichzeitig ab. Nach wie vielen Minuten geschieht das zum nächsten Mal?"
      en: "One bus leaves every {a} minutes and another every {b} minutes. They have just left together. After how many minutes do they next leave together?"
      pt: "Um ônibus sai a cada {a} minutos, e outro, a cada {b} minutos. Eles acabam de sair juntos. Daqui a quantos minutos isso acontece de novo?"
    answer: {de: "Das geschieht nach {answer} Minuten.", en: "They next leave together after {answer} minutes.", pt: "Isso acontece daqui a {answer} minutos."}
  library:
    text:
      de: "{who} geht alle {a} Tage in die Bücherei, {other} alle {b} Tage. Heute sind beide dort. In wie vielen Tagen sind sie zum nächsten Mal am selben Tag dort?"
      en: "{who} visits the library every {a} days, and {other} every {b} days. Both are there today. In how many days will they next both be there?"
      pt: "{who} vai à biblioteca a cada {a} dias, e {other}, a cada {b} dias. Hoje se encontraram lá. Daqui a quantos dias será o próximo encontro?"
    answer: {de: "Das ist in {answer} Tagen.", en: "That is in {answer} days.", pt: "Será daqui a {answer} dias."}
tiles:
  de: "Ein Stück Pappe ist {a} breit und {b} lang. {who} zerschneidet es ohne Rest in gleiche Quadrate, die möglichst groß sein sollen. Wie viele Quadrate werden es?"
  en: "A piece of cardboard is {a} wide and {b} long. {who} cuts it into equal squares that are as large as possible, with nothing left over. How many squares are there?"
  pt: "Um papelão tem {a} de largura e {b} de comprimento. {who} o corta, sem sobras, em quadrados iguais do maior tamanho possível. Quantos quadrados são obtidos?"
squares: {de: "Es werden {answer} Quadrate.", en: "There are {answer} squares.", pt: "São obtidos {answer} quadrados."}
mistakes:
  side_only: {de: Das ist die Seitenlänge eines Quadrats., en: This is the side length of one square., pt: Essa é a medida do lado de um quadrado.}
  confused: {de: Teiler und Vielfache werden verwechselt., en: Factors and multiples are mixed up., pt: Divisores e múltiplos são confundidos.}
  one_number: {de: Die Zahl passt nur zu einer der beiden Zahlen., en: It fits only one of the two numbers., pt: O valor só serve para um dos dois números.}
  not_greatest: {de: "Das ist ein gemeinsamer Teiler, aber nicht der größte.", en: "It is a common factor, but there is a larger one.", pt: "É um divisor comum, mas não o maior."}
  not_least: {de: "Das ist ein gemeinsames Vielfaches, aber nicht das kleinste.", en: "It is a common multiple, but there is a smaller one.", pt: "É um múltiplo comum, mas não o menor."}
