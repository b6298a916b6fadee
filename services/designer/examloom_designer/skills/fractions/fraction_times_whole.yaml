title: {de: Brüche vervielfachen, en: A whole number times a fraction, pt: Número natural vezes fração}
subject: math
concepts: [multiply_fractions]
grades: [4, 6]
codes: [4.NF.B.4a, 4.NF.B.4b, 4.NF.B.4c, ENG-Y5-FR-5]
---
repeated:
  km:
    text:
      de: "Eine Runde um den Teich ist {share} lang. {who} läuft {count} Runden. Wie weit ist das?"
      en: "One lap of a pond is {share} long. {who} runs {count} laps. How far does {who:he|she} run?"
      pt: "Uma volta no lago tem {share}. {who} corre {count} voltas. Que distância {who:ele|ela} corre?"
    answer: {de: "{who} läuft {answer}.", en: "{who} runs {answer}.", pt: "{who} corre {answer}."}
  kg:
    text:
      de: "In einer Tüte sind {share} Nüsse. {who} kauft {count} Tüten. Wie viel wiegen die Nüsse zusammen?"
      en: "A bag holds {share} of nuts. {who} buys {count} bags. How much do the nuts weigh in total?"
      pt: "Um pacote tem {share} de castanhas. {who} compra {count} pacotes. Qual é a massa total?"
    answer: {de: "Die Nüsse wiegen {answer}.", en: "The nuts weigh {answer}.", pt: "A massa total é {answer}."}
  l:
    text:
      de: "{who} gießt {count} Pflanzen. Jede bekommt {share} Wasser. Wie viel Wasser braucht {who:er|sie}?"
      en: "{who} waters {count} plants. Each plant gets {share}. How much water does {who:he|she} use?"
      pt: "{who} rega {count} plantas. Cada uma recebe {share} de água. Quanta água {who:ele|ela} usa?"
    answer: {de: "{who} braucht {answer}.", en: "{who} uses {answer}.", pt: "{who} usa {answer}."}
board:
  text:
    de: "Ein Seil ist {stock} lang. {who} schneidet {count} Stücke ab. Jedes Stück ist {share} lang. Wie lang ist der Rest?"
    en: "A rope is {stock} long. {who} cuts off {count} pieces. Each piece is {share} long. How much rope is left?"
    pt: "Uma corda mede {stock}. {who} corta {count} pedaços. Cada pedaço mede {share}. Quanto sobra da corda?"
  answer: {de: "Der Rest ist {answer} lang.", en: "The rest is {answer} long.", pt: "O que sobra mede {answer}."}
