title: {de: Zahlenstrahl, en: Number lines, pt: Reta numérica}
subject: math
concepts: [number_line]
grades: [0, 6]
codes: [2.MD.B.6, BY-GS-M12-1.1-2, BY-GS-M34-1.1-1, BY-GYM-M5-1.1-3, EF01MA05, EF03MA04, EF06MA01, ENG-Y1-NPV-4,
  ENG-Y2-NPV-3, ENG-Y3-NPV-4, ENG-Y4-NPV-6]
---
read_off: {de: "Welche Zahlen sind markiert?", en: "Which numbers are marked?", pt: "Quais números estão marcados?"}
letters: {all: "A: ___, B: ___, C: ___"}
which_number: {de: "Welche Zahl gehört zu A?", en: "Which number is at A?", pt: "Qual número corresponde ao ponto A?"}
tick:
  de: "Von Strich zu Strich wird es {step} mehr."
  en: "Each step on the line is worth {step}."
  pt: "Cada intervalo da reta vale {step}."
mark:
  de: "Markiere am Zahlenstrahl die Zahlen {a}, {b} und {c}."
  en: "Mark {a}, {b} and {c} on the number line."
  pt: "Marque {a}, {b} e {c} na reta numérica."
placed: {de: "{n} steht am richtigen Strich.", en: "{n} is at the correct mark.", pt: "{n} está na marca certa."}
halfway:
  de: A liegt genau in der Mitte. Welche Zahl ist es?
  en: A is exactly halfway. Which number is it?
  pt: O ponto A fica bem no meio. Que número é esse?
unknown_scale:
  de: Überlege zuerst, wie groß ein Schritt am Zahlenstrahl ist. Welche Zahl gehört zu A?
  en: First find what one step on the line is worth. Which number is at A?
  pt: Primeiro descubra quanto vale cada intervalo da reta. Qual número corresponde ao ponto A?
jumps:
  de: Welche Rechnung zeigt der Pfeil?
  en: Write the number sentence for the jump.
  pt: Escreva a conta que o salto mostra.
jump_sum: {all: "___ {rising:+|−} ___ = ___"}
