title: {de: Überschlagen, en: Estimating results, pt: Estimativas}
subject: math
concepts: [estimation]
grades: [2, 8]
codes: [3.OA.D.8, 4.OA.A.3, BY-GS-M34-1.2-7, BY-GYM-M5-1.2-1, EF04MA03, EF06MA03, EF06MA12, ENG-KS3-N-14,
  ENG-Y3-AS-3, ENG-Y4-AS-2, ENG-Y5-AS-3, ENG-Y6-ASMD-9]
---
signs:
  plus: {all: "+"}
  minus: {all: "−"}
  times: {de: "·", en: "×", pt: "×"}
places:
  10: {de: auf Zehner, en: to the nearest ten, pt: para a dezena mais próxima}
  100: {de: auf Hunderter, en: to the nearest hundred, pt: para a centena mais próxima}
  1000: {de: auf Tausender, en: to the nearest thousand, pt: para o milhar mais próximo}
term: {all: "{a} {sign} {b}"}
which_result:
  de: Welches Ergebnis kann stimmen? Ein Überschlag genügt.
  en: Use an estimate to find the right answer.
  pt: Use uma estimativa para achar o resultado certo.
claim:
  judge:
    de: "Hat {who:er|sie} recht? Prüfe zuerst mit einem Überschlag."
    en: "Is {who:he|she} right? Check with an estimate first."
    pt: "{who:Ele|Ela} tem razão? Verifique primeiro com uma estimativa."
round_first:
  de: "Runde beide Zahlen {place} und überschlage."
  en: "Round both numbers {place} to estimate."
  pt: "Arredonde os números {place} e estime."
stories:
  plus:
    de: "Ein Theater verkauft im Mai {a} Karten und im Juni {b}. Wie viele Karten sind das ungefähr?"
    en: "A circus sells {a} tickets in May and {b} in June. About how many tickets is that?"
    pt: "Um teatro vende {a} ingressos em maio e {b} em junho. Cerca de quantos ingressos são?"
  minus:
    de: "Für ein Konzert gibt es {a} Karten. Davon sind {b} schon verkauft. Wie viele sind ungefähr noch übrig?"
    en: "There are {a} tickets for a concert. {b} are already sold. About how many are left?"
    pt: "Há {a} ingressos para um show. Já foram vendidos {b}. Cerca de quantos restam?"
  times:
    de: "Ein Zirkus gibt {b} Vorstellungen und verkauft jedes Mal {a} Karten. Wie viele Karten sind das ungefähr?"
    en: "A puppet show runs {b} times and sells {a} tickets each time. About how many tickets is that?"
    pt: "Um circo faz {b} apresentações e vende {a} ingressos em cada uma. Cerca de quantos ingressos são?"
about: {de: "Es sind ungefähr {answer} Karten.", en: "That is about {answer} tickets.", pt: "São cerca de {answer} ingressos."}
how_far_off:
  de: "Überschlage {a} {sign} {b}. Runde dazu beide Zahlen {place}. Rechne dann genau. Um wie viel weicht der Überschlag ab?"
  en: "Estimate {a} {sign} {b} by rounding both numbers {place}. Then find the exact answer. How far off is the estimate?"
  pt: "Estime {a} {sign} {b}, arredondando os números {place}. Depois calcule o valor exato. Qual é a diferença entre os dois resultados?"
mistakes:
  all_down:
    de: Beide Zahlen werden abgerundet.
    en: Both numbers are rounded down.
    pt: Os dois números são arredondados para baixo.
  all_up: {de: Beide Zahlen werden aufgerundet., en: Both numbers are rounded up., pt: Os dois números são arredondados para cima.}
  far_off:
    de: Das liegt zu weit vom Überschlag entfernt.
    en: This is too far from the estimate.
    pt: Esse valor fica longe demais da estimativa.
