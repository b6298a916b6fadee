title: {de: Median und Modalwert, en: Median and mode, pt: Mediana e moda}
subject: math
concepts: [averages]
grades: [6, 12]
codes: [6.SP.A.2, 6.SP.A.3, 6.SP.B.5c, 6.SP.B.5d, HSS-ID.A.2, HSS-ID.A.3, EF08MA25, EM13MAT316, BY-GYM-M7-4-1, ENG-KS3-S-1]
---
which_better:
  de: "Beschreibt der Durchschnitt oder der Median diese Daten besser? Begründe."
  en: "Does the mean or the median describe these data better? Explain."
  pt: "Qual medida representa melhor esses dados: a média ou a mediana? Justifique."
median_better:
  de: "Der Median, denn der Ausreißer {outlier} zieht den Durchschnitt nach oben."
  en: "The median, because the outlier {outlier} pulls the mean up."
  pt: "A mediana, pois o valor discrepante {outlier} puxa a média para cima."
outlier:
  de: "Der Wert {outlier} liegt weit über allen anderen."
  en: "The value {outlier} is far above all the others."
  pt: "O valor {outlier} está muito acima dos demais."
outlier_named:
  de: Median gewählt und mit dem Ausreißer begründet
  en: Chooses the median because of the outlier
  pt: Escolhe a mediana por causa do valor discrepante
dropped:
  de: "Ein Wert ist ein Ausreißer. Um wie viel sinkt der Durchschnitt, wenn man ihn weglässt?"
  en: "One value is an outlier. By how much does the mean fall if it is left out?"
  pt: "Um dos valores é discrepante. Quanto a média diminui se ele for retirado?"
hidden:
  de: "Zu den Zahlen {data} kommt eine weitere Zahl dazu. Der Median aller Zahlen ist dann {centre}. Welche Zahl kommt dazu?"
  en: "One more number is added to the list {data}. The median of all the numbers is then {centre}. Which number is added?"
  pt: "Mais um número é incluído na lista {data}. A mediana de todos os números passa a ser {centre}. Que número foi incluído?"
middle_pair:
  de: "Summe der beiden mittleren Werte:"
  en: "Sum of the two middle values:"
  pt: "Soma dos dois valores centrais:"
higher_median: {de: "Vergleiche die Mediane von A und B. Wie groß ist der größere?", en: "Compare the medians of A and B. What is the higher one?", pt: "Compare as medianas de A e B. Qual é o valor da maior?"}
two_lists: {all: "A: {first}\n\nB: {second}"}
both_medians: {de: "Der Median von A ist {a}, der von B ist {b}.", en: "The median of A is {a}, and that of B is {b}.", pt: "A mediana de A é {a}, e a de B é {b}."}
two_teams:
  text:
    de: "Zwei Teams notieren ihre Punkte pro Spiel.\n\nTeam A: {first}.\n\nTeam B: {second}."
    en: "Two teams record their points in each game.\n\nTeam A: {first}.\n\nTeam B: {second}."
    pt: "Dois times anotam seus pontos em cada jogo.\n\nTime A: {first}.\n\nTime B: {second}."
  ask: {de: "Um wie viel ist der Median von Team A größer als der von Team B?", en: "How much higher is the median of Team A than that of Team B?", pt: "Em quanto a mediana do time A supera a do time B?"}
  answer: {de: "Der Median von Team A ist um {answer} größer.", en: "The median of Team A is higher by {answer}.", pt: "A mediana do time A supera a do time B em {answer}."}
which_outlier: {de: "Welcher Wert ist ein Ausreißer?", en: "Which value is an outlier?", pt: "Qual valor é discrepante?"}
mistakes:
  other_median: {de: Der kleinere Median wird angegeben., en: The lower median is given., pt: Indica-se a menor mediana.}
