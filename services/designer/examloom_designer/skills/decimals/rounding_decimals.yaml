title: {de: Dezimalzahlen runden, en: Rounding decimals, pt: Arredondamento de decimais}
subject: math
concepts: [round_decimals]
grades: [3, 10]
codes: [5.NBT.A.4, EF06MA11, ENG-Y4-FR-8, ENG-Y5-FR-8, ENG-Y6-FR-10, ENG-KS3-N-13, BY-GYM-M6-1.2-1]
---
to:
  "0": {de: auf Einer, en: to the nearest whole number, pt: para o inteiro mais próximo}
  "1": {de: auf Zehntel, en: to the nearest tenth, en-GB: to one decimal place, pt: para o décimo mais próximo}
  "2": {de: auf Hundertstel, en: to the nearest hundredth, en-GB: to two decimal places, pt: para o centésimo mais próximo}
round: {de: "Runde {number} {to}.", en: "Round {number} {to}.", pt: "Arredonde {number} {to}."}
rounds_to:
  de: "{number} ergibt {to} gerundet {claimed}."
  en: "{number} rounded {to} is {claimed}."
  pt: "{number} arredondado {to} é {claimed}."
deciding:
  de: "Die nächste Ziffer ist {digit}, also wird {up:aufgerundet|abgerundet}:"
  en: "The next digit is {digit}, so round {up:up|down}:"
  pt: "O algarismo seguinte é {digit}; arredonda-se para {up:cima|baixo}:"
sources:
  de: "Welche Zahlen ergeben {target}, wenn man sie {to} rundet?"
  en: "Which numbers give {target} when rounded {to}?"
  pt: "Quais números dão {target} quando arredondados {to}?"
limits:
  de: "Es passen alle Zahlen ab {low}, die kleiner als {high} sind."
  en: "Every number from {low} to just below {high} fits."
  pt: "Servem os números a partir de {low} e menores que {high}."
extremes:
  de: "Eine Zahl mit {digits:einer Nachkommastelle|{digits} Nachkommastellen} ergibt {to} gerundet {target}. Wie heißt die kleinste solche Zahl, wie die größte?"
  en: "A number has {digits} {digits:digit|digits} after the point. Rounded {to}, it is {target}. What is the smallest it could be? What is the largest?"
  pt: "Um número tem {digits} {digits:algarismo|algarismos} após a vírgula. Arredondado {to}, dá {target}. Qual é o menor número possível? E o maior?"
totals:
  km:
    text:
      de: "{who} radelt erst {a} und dann {b}. Wie weit ist das insgesamt? Runde das Ergebnis {to}."
      en: "{who} cycles {a} and then {b}. How far is that in total? Round the total {to}."
      pt: "{who} pedala {a} e depois {b}. Qual é a distância total? Arredonde o total {to}."
    answer: {de: "Das sind rund {answer}.", en: "That is about {answer}.", pt: "São cerca de {answer}."}
  kg:
    text:
      de: "Zwei Pakete wiegen {a} und {b}. Wie viel wiegen sie zusammen? Runde das Ergebnis {to}."
      en: "Two boxes weigh {a} and {b}. How much do they weigh together? Round the total {to}."
      pt: "Duas caixas têm {a} e {b}. Qual é a massa total? Arredonde o total {to}."
    answer: {de: "Sie wiegen rund {answer}.", en: "They weigh about {answer}.", pt: "Elas têm cerca de {answer}."}
mistakes:
  cut_off: {de: "Es wird abgerundet, obwohl 5 oder mehr folgt.", en: "The digits are cut off, though 5 or more follows.", pt: "Cortam-se as casas, embora venha 5 ou mais."}
  always_up: {de: "Es wird aufgerundet, obwohl weniger als 5 folgt.", en: "It is rounded up, though less than 5 follows.", pt: "Arredonda-se para cima, embora venha menos de 5."}
  lowered: {de: Beim Abrunden wird die Ziffer verkleinert., en: Rounding down is taken to lower the digit., pt: Pensa-se que arredondar para baixo diminui o algarismo.}
  wrong_place: {de: Es wird auf eine andere Stelle gerundet., en: It is rounded to another place., pt: Arredonda-se para outra casa.}
