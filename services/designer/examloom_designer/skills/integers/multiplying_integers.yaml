title: {de: Ganze Zahlen multiplizieren und dividieren, en: Multiplying and dividing integers, pt: Multiplicação e divisão de inteiros}
subject: math
concepts: [multiply_divide_integers]
grades: [5, 8]
codes: [7.NS.A.2a, 7.NS.A.2b, 7.NS.A.3, EF07MA04, ENG-KS3-N-4, BY-GYM-M5-3.1-4, BY-GYM-M5-3.2-2, BY-GYM-M5-3.2-5]
---
equal_signs: {de: Gleiche Vorzeichen ergeben Plus., en: Equal signs give a positive result., pt: Sinais iguais dão resultado positivo.}
unequal_signs: {de: Verschiedene Vorzeichen ergeben Minus., en: Different signs give a negative result., pt: Sinais diferentes dão resultado negativo.}
positive: {de: positiv, en: positive, pt: positivo}
negative: {de: negativ, en: negative, pt: negativo}
signs:
  de: Ist das Produkt positiv oder negativ? Entscheide, ohne zu rechnen.
  en: Is each product positive or negative? Decide without calculating.
  pt: Cada produto é positivo ou negativo? Decida sem calcular.
sign_is: {de: "Das Produkt {prompt} ist {claimed}.", en: "The product {prompt} is {claimed}.", pt: "O produto {prompt} é {claimed}."}
count_minus: {de: "Negative Faktoren: {count}", en: "Negative factors: {count}", pt: "Fatores negativos: {count}"}
pairs: {de: Je zwei negative Faktoren ergeben ein positives Produkt., en: Each pair of negative factors has a positive product., pt: Cada par de fatores negativos tem produto positivo.}
so:
  de: "{even:Kein|Ein} negativer Faktor bleibt übrig, also ist das Produkt {answer}."
  en: "{even:No|One} negative factor is left over, so the product is {answer}."
  pt: "{even:Não sobra|Sobra um} fator negativo; logo, o produto é {answer}."
quiz:
  de: "Bei einem Quiz zählt jede richtige Antwort {gain} Punkte und jede falsche {loss} Punkte. {who} hat {right} richtige Antworten. {ask}"
  en: "In a quiz, each right answer scores {gain} points and each wrong answer scores {loss} points. {who} gives {right} right answers. {ask}"
  pt: "Em um jogo, cada acerto vale {gain} pontos e cada erro vale {loss} pontos. {who} tem {right} acertos. {ask}"
score:
  ask:
    de: "Außerdem hat {who:er|sie} {wrong} falsche Antworten. Wie lautet {who:sein|ihr} Punktestand?"
    en: "{who:He|She} also gives {wrong} wrong answers. What is {who:his|her} score?"
    pt: "{who:Ele|Ela} também tem {wrong} erros. Qual é a sua pontuação?"
  answer: {de: "Der Punktestand ist {answer}.", en: "The score is {answer}.", pt: "A pontuação é {answer}."}
mistaken:
  ask:
    de: "Am Ende ist {who:sein|ihr} Punktestand {score}. Wie viele Antworten waren falsch?"
    en: "{who:His|Her} final score is {score}. How many answers were wrong?"
    pt: "Sua pontuação final é {score}. Quantos foram os erros?"
  answer: {de: "Es waren {answer} Antworten falsch.", en: "{answer} answers were wrong.", pt: "Foram {answer} erros."}
mistakes:
  added: {de: Die Zahlen werden addiert., en: The numbers are added., pt: Os números são somados.}
  subtracted: {de: Die Zahlen werden subtrahiert., en: The numbers are subtracted., pt: Os números são subtraídos.}
