title: {de: Ganze Zahlen addieren und subtrahieren, en: Adding and subtracting integers, pt: Adição e subtração de inteiros}
subject: math
concepts: [add_subtract_integers]
grades: [5, 8]
codes: [7.NS.A.1a, 7.NS.A.1b, 7.NS.A.1c, 7.NS.A.1d, 7.NS.A.3, EF07MA03, EF07MA04, ENG-Y6-NPV-3, ENG-KS3-N-4, BY-GYM-M5-1.2-2, BY-GYM-M5-1.2-5, BY-GYM-M5-3.2-2, BY-GYM-M5-3.2-5]
---
arrow:
  de: "Der Pfeil zeigt eine Addition. Welche Zahl wird addiert?"
  en: "The arrow shows an addition. Which number is added?"
  pt: "A seta representa uma adição. Que número é somado?"
distance:
  de: "Wie weit sind {low} und {high} auf der Zahlengeraden voneinander entfernt? Schreibe eine Differenz auf und berechne sie."
  en: "How far apart are {low} and {high} on the number line? Write a subtraction and find its value."
  pt: "Qual é a distância entre {low} e {high} na reta numérica? Escreva uma subtração e calcule."
account:
  de: "Der Kontostand eines Vereins beträgt {start}. Dann werden {paid_in} eingezahlt und {spent} abgebucht. {ask}"
  en: "The balance of a club’s account is {start}. Then {paid_in} is paid in and {spent} is taken out. {ask}"
  pt: "O saldo da conta de um clube é {start}. Depois, há um depósito de {paid_in} e um pagamento de {spent}. {ask}"
balance:
  ask: {de: "Wie lautet der neue Kontostand?", en: "What is the new balance?", pt: "Qual é o novo saldo?"}
  answer: {de: "Der Kontostand beträgt {answer}.", en: "The new balance is {answer}.", pt: "O novo saldo é {answer}."}
settle:
  ask:
    de: "Wie viel muss der Verein nun einzahlen, damit das Konto ausgeglichen ist?"
    en: "How much must the club now pay in to bring the balance to zero?"
    pt: "Quanto o clube precisa depositar agora para zerar o saldo?"
  answer: {de: "Er muss {answer} einzahlen.", en: "It must pay in {answer}.", pt: "Ele precisa depositar {answer}."}
