title: {de: Brüche dividieren, en: Dividing fractions, pt: Divisão de frações}
subject: math
concepts: [divide_fractions]
grades: [5, 10]
codes: [5.NF.B.7a, 5.NF.B.7b, 5.NF.B.7c, 6.NS.A.1, EF07MA11, EF07MA12, ENG-Y6-FR-5, ENG-KS3-N-4, BY-GYM-M6-1.4-1, BY-GYM-M6-1.5-4]
---
shared:
  kg:
    text:
      de: "{who} verteilt {share} Erdbeeren gleichmäßig auf {count} Schalen. Wie viel kommt in jede Schale?"
      en: "{who} shares {share} of strawberries equally into {count} bowls. How much goes into each bowl?"
      pt: "{who} reparte {share} de morangos igualmente em {count} tigelas. Quanto fica em cada tigela?"
    answer: {de: "Jede Schale enthält {answer}.", en: "Each bowl gets {answer}.", pt: "Cada tigela recebe {answer}."}
  km:
    text:
      de: "Eine Staffel ist {share} lang. Sie hat {count} gleich lange Abschnitte. Wie lang ist ein Abschnitt?"
      en: "A relay race is {share} long. It has {count} equal legs. How long is each leg?"
      pt: "Uma corrida de revezamento tem {share}, em {count} trechos iguais. Quanto mede cada trecho?"
    answer: {de: "Ein Abschnitt ist {answer} lang.", en: "Each leg is {answer} long.", pt: "Cada trecho mede {answer}."}
portions:
  m:
    text:
      de: "{who} hat {stock} Geschenkband. Für eine Schleife braucht {who:er|sie} {share}. Für wie viele Schleifen reicht das Band?"
      en: "{who} has {stock} of ribbon. One bow takes {share}. How many bows can {who:he|she} make?"
      pt: "{who} tem {stock} de fita. Cada laço leva {share}. Quantos laços {who:ele|ela} pode fazer?"
    answer: {de: "Es reicht für {answer} Schleifen.", en: "{who} can make {answer} bows.", pt: "{who} pode fazer {answer} laços."}
  kg:
    text:
      de: "Eine Imkerin füllt {stock} Honig in Gläser zu je {share}. Wie viele Gläser werden voll?"
      en: "A beekeeper pours {stock} of honey into jars. Each jar holds {share}. How many jars are filled?"
      pt: "Uma apicultora coloca {stock} de mel em potes de {share}. Quantos potes ela enche?"
    answer: {de: "Es werden {answer} Gläser voll.", en: "{answer} jars are filled.", pt: "Ela enche {answer} potes."}
cake:
  text:
    de: "Bei einem Fest essen die Gäste {eaten} eines Blechkuchens. Den Rest teilen sich {count} Kinder gerecht. Welchen Bruchteil des ganzen Kuchens bekommt jedes Kind?"
    en: "At a party, the guests eat {eaten} of a large cake. Then {count} children share the rest equally. What fraction of the whole cake does each child get?"
    pt: "Em uma festa, os convidados comem {eaten} de um bolo. Depois, {count} crianças repartem o resto igualmente. Que fração do bolo inteiro cada criança recebe?"
  answer: {de: "Jedes Kind bekommt {answer} des Kuchens.", en: "Each child gets {answer} of the cake.", pt: "Cada criança recebe {answer} do bolo."}
