title: {de: Dezimalzahlen addieren und subtrahieren, en: Adding and subtracting decimals, pt: Adição e subtração de decimais}
subject: math
concepts: [add_subtract_decimals]
grades: [3, 10]
codes: [5.NBT.B.7, 6.NS.B.3, EF05MA07, EF06MA11, EF07MA12, ENG-Y4-FR-10, ENG-Y5-FR-10, ENG-KS3-N-4, BY-GYM-M6-1.3-2]
---
purchases:
  school:
    text:
      de: "{who} kauft ein Heft für {a} und einen Stift für {b}. {who:Er|Sie} bezahlt mit {paid}. Wie viel Geld bekommt {who:er|sie} zurück?"
      en: "{who} buys a notebook for {a} and a pen for {b}. {who:He|She} pays with {paid}. How much change does {who:he|she} get?"
      pt: "{who} compra um lápis por {a} e uma caneta por {b}. Paga com {paid}. Quanto recebe de troco?"
    answer: {de: "{who} bekommt {answer} zurück.", en: "{who} gets {answer} change.", pt: "{who} recebe {answer} de troco."}
  snack:
    text:
      de: "{who} hat {paid} dabei. {who:Er|Sie} kauft Saft für {a} und ein Brot für {b}. Wie viel Geld bleibt übrig?"
      en: "{who} has {paid}. {who:He|She} buys juice for {a} and a sandwich for {b}. How much money is left?"
      pt: "{who} tem {paid}. Compra uma água por {a} e um pão de queijo por {b}. Quanto dinheiro sobra?"
    answer: {de: "Es bleiben {answer} übrig.", en: "{who} has {answer} left.", pt: "{who} fica com {answer}."}
tour:
  text:
    de: "Eine Radtour ist {total} lang und hat drei Etappen. Die erste ist {first} lang. Die zweite ist um {more} länger als die erste. Wie lang ist die letzte Etappe?"
    en: "A bike ride of {total} has three stages. The first is {first} long. The second is {more} longer than the first. How long is the last stage?"
    pt: "Um passeio de bicicleta de {total} tem três etapas. A primeira tem {first}. A segunda tem {more} a mais que a primeira. Quanto mede a última etapa?"
  answer: {de: "Die letzte Etappe ist {answer} lang.", en: "The last stage is {answer} long.", pt: "A última etapa mede {answer}."}
mistakes:
  not_lined_up:
    de: Zehntel werden wie Hundertstel behandelt; die Null gehört ans Ende.
    en: Tenths are treated as hundredths; the zero belongs at the end.
    pt: Os décimos são tratados como centésimos; o zero deve ficar no final.
  exchange_lost: {de: Ein Übertrag wird vergessen., en: A regrouping is forgotten., en-GB: An exchange is forgotten., pt: Uma troca é esquecida.}
