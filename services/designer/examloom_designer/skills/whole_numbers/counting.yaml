title: {de: Zählen, en: Counting, pt: Contagem}
subject: math
concepts: [counting]
grades: [0, 4]
codes: [1.NBT.A.1, 2.NBT.A.2, BY-GS-M12-1.1-2, BY-GS-M12-1.1-3, BY-GS-M12-1.1-5, BY-GS-M34-1.1-1, EF01MA01,
  EF01MA02, EF01MA04, EF01MA10, EF02MA09, ENG-Y1-NPV-1, ENG-Y1-NPV-2, ENG-Y1-NPV-3, ENG-Y2-NPV-1, ENG-Y3-NPV-1,
  ENG-Y4-NPV-1, ENG-Y5-NPV-2, K.CC.A.1, K.CC.A.2, K.CC.A.3, K.CC.B.4, K.CC.B.4c, K.CC.B.5]
---
how_many: {de: "Wie viele Plättchen sind es?", en: "How many counters are there?", pt: "Quantas bolinhas há?"}
neighbours:
  de: Schreibe Vorgänger und Nachfolger auf.
  en: Write the numbers just before and just after.
  pt: Escreva o antecessor e o sucessor.
between: {all: "___ {n} ___"}
round_neighbours:
  10: {de: Schreibe die Nachbarzehner auf., en: Write the tens just before and just after., pt: Escreva as dezenas exatas vizinhas.}
  100:
    de: Schreibe die Nachbarhunderter auf.
    en: Write the hundreds just before and just after.
    pt: Escreva as centenas exatas vizinhas.
  1000:
    de: Schreibe die Nachbartausender auf.
    en: Write the thousands just before and just after.
    pt: Escreva os milhares exatos vizinhos.
count_on: {de: Zähle weiter., en: Keep counting., pt: Continue a contagem.}
fill_in: {de: "Welche Zahlen fehlen?", en: Write the missing numbers., pt: Escreva os números que faltam.}
next_number: {de: "Welche Zahl kommt als Nächstes?", en: "Which number comes next?", pt: "Qual é o próximo número?"}
hundred_square:
  de: Das ist ein Teil der Hundertertafel. Trage die Zahlen ein.
  en: This is part of a hundreds chart. Fill in the blanks.
  en-GB: This is part of a hundred square. Fill in the gaps.
  pt: Esta é uma parte do quadro de 1 a 100. Complete.
square_rule:
  de: Nach rechts wird es 1 mehr, nach unten 10 mehr.
  en: Going right adds 1, and going down adds 10.
  pt: "Para a direita soma-se 1; para baixo, 10."
queue:
  de: "{who} steht in einer Reihe. Vor {who:ihm|ihr} stehen {ahead} Kinder. Hinter {who:ihm|ihr} stehen {behind} Kinder. Wie viele Kinder stehen in der Reihe?"
  en: "{who} is in a line. {ahead} children are in front of {who:him|her}. {behind} children are behind {who:him|her}. How many children are in the line?"
  pt: "{who} está em uma fila. Há {ahead} crianças na frente {who:dele|dela}. Há {behind} crianças atrás. Quantas crianças estão na fila?"
queue_answer:
  de: "In der Reihe stehen {answer} Kinder."
  en: "There are {answer} children in the line."
  pt: "Há {answer} crianças na fila."
hops:
  de: "Ein Frosch hüpft am Zahlenstrahl immer {step} {rising:vor|zurück}. Nach {times} Sprüngen ist er bei {end}. Wo ist er gestartet?"
  en: "A frog hops {rising:forward|back} on a number line, {step} at a time. After {times} hops it is on {end}. Where did it start?"
  pt: "Um sapo pula para {rising:a frente|trás} na reta numérica, de {step} em {step}. Depois de {times} pulos, está no {end}. Onde ele começou?"
hops_answer: {de: "Er ist bei {answer} gestartet.", en: "It started on {answer}.", pt: "Ele começou no {answer}."}
mistakes:
  row_missed: {de: Eine Fünferreihe wird übersehen., en: A row of five is missed., pt: Uma fileira de cinco é esquecida.}
  empty_counted:
    de: Die leeren Felder werden mitgezählt.
    en: The empty spaces are counted too.
    pt: As casas vazias também são contadas.
  self_missed: {de: "{who} wird nicht mitgezählt.", en: "{who} is not counted.", pt: "Falta contar {who}."}
