title: {de: Platzhalter und Zahlenrätsel, en: Missing numbers, pt: Igualdades e números desconhecidos}
subject: math
concepts: [missing_numbers]
grades: [0, 8]
codes: [1.OA.B.4, 1.OA.D.7, 1.OA.D.8, 2.OA.A.1, 3.OA.A.4, 3.OA.B.6, BY-GS-M12-1.2-5, BY-GS-M12-1.3-4,
  BY-GS-M34-1.2-3, BY-GS-M34-1.3-5, BY-GYM-M5-1.2-3, BY-GYM-M5-3.1-7, BY-GYM-M5-3.2-4, EF03MA11, EF04MA04,
  EF04MA13, EF04MA14, EF04MA15, EF05MA10, EF05MA11, EF06MA14, ENG-KS3-N-6, ENG-Y1-AS-4, ENG-Y2-AS-5,
  ENG-Y3-AS-3, ENG-Y3-AS-4, ENG-Y3-MD-3, ENG-Y4-AS-2, ENG-Y5-MD-10, ENG-Y6-AL-4]
---
with_inverse:
  de: Rechne. Schreibe die Umkehraufgabe dazu.
  en: Solve. Then complete the related fact.
  en-GB: Work out. Then complete the inverse.
  pt: Calcule. Depois complete a operação inversa.
inverse:
  de: "{term} = ___, denn ___ {adding:−|+} {b} = ___"
  en: "{term} = ___, so ___ {adding:−|+} {b} = ___"
  pt: "{term} = ___, pois ___ {adding:−|+} {b} = ___"
has_solution:
  de: "Bei {prompt} gehört {claimed} in das Kästchen."
  en: "In {prompt}, the missing number is {claimed}."
  pt: "Em {prompt}, o número que falta é {claimed}."
same_change:
  de: "Beide Seiten müssen gleich verändert werden, also mit {answer}."
  en: "Both sides must change in the same way, so the number is {answer}."
  pt: "Os dois membros devem mudar da mesma forma: o número é {answer}."
riddle_times:
  de: "Ich denke mir eine Zahl. Ich nehme sie mal {factor}. Dann rechne ich {more} dazu und erhalte {end}. Wie heißt meine Zahl?"
  en: "I think of a number. I multiply it by {factor}. Then I add {more} and get {end}. What is my number?"
  pt: "Pensei em um número. Multipliquei por {factor}. Depois somei {more} e obtive {end}. Em que número pensei?"
riddle_long:
  de: "Ich multipliziere eine Zahl mit {factor}. Dann addiere ich {more}. Zuletzt subtrahiere ich {less} und erhalte {end}. Wie heißt die Zahl?"
  en: "I multiply a number by {factor}. Then I add {more}. Last, I subtract {less} and get {end}. What is the number?"
  pt: "Multipliquei um número por {factor}. Depois somei {more}. Por fim, subtraí {less} e obtive {end}. Qual é o número?"
riddle_plus:
  de: "Ich denke mir eine Zahl. Ich rechne {more} dazu. Dann nehme ich {less} weg und erhalte {end}. Wie heißt meine Zahl?"
  en: "I think of a number. I add {more}. Then I take away {less} and get {end}. What is my number?"
  pt: "Pensei em um número. Somei {more}. Depois tirei {less} e obtive {end}. Em que número pensei?"
two_numbers:
  de: "Die Summe zweier Zahlen ist {total}. Ihre Differenz ist {more}. Wie heißt die größere Zahl, wie die kleinere?"
  en: "The sum of two numbers is {total}. Their difference is {more}. What is the larger number, and what is the smaller?"
  pt: "A soma de dois números é {total}. A diferença entre eles é {more}. Qual é o maior e qual é o menor?"
mistakes:
  result_copied:
    de: Eine Zahl der Aufgabe wird abgeschrieben.
    en: A number is copied from the equation.
    pt: Um número da conta é copiado.
  result_next:
    de: Hinter das Gleichheitszeichen wird einfach das Ergebnis geschrieben.
    en: "The equals sign is read as “the answer comes next”."
    pt: "O sinal de igual é lido como “aí vem o resultado”."
  all_added: {de: Alle Zahlen werden zusammengezählt., en: All the numbers are added., pt: Todos os números são somados.}
