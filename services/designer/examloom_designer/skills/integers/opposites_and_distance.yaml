title: {de: Betrag und Gegenzahl, en: Opposites and absolute value, pt: Módulo e oposto}
subject: math
concepts: [absolute_value]
grades: [5, 8]
codes: [6.NS.C.6a, 6.NS.C.7c, 6.NS.C.7d, EF07MA03, BY-GYM-M5-1.1-6, BY-GYM-M5-1.1-7]
---
value: {de: Gib den Wert an., en: Find the value., pt: Determine o valor.}
opposite: {de: "Die Gegenzahl von {number} ist ___.", en: "The opposite of {number} is ___.", pt: "O oposto de {number} é ___."}
absolute: {de: "Der Betrag von {number} ist ___.", en: "The absolute value of {number} is ___.", pt: "O módulo de {number} é ___."}
opposite_means:
  de: Zahl und Gegenzahl liegen gleich weit von der Null entfernt.
  en: Opposites lie at the same distance from zero.
  pt: Números opostos ficam à mesma distância do zero.
absolute_means: {de: Der Betrag ist der Abstand zur Null., en: Absolute value is the distance from zero., pt: O módulo é a distância até o zero.}
riddle:
  de: "Eine Zahl und ihre Gegenzahl haben auf der Zahlengeraden den Abstand {distance}. Wie heißen die Zahlen? Nenne die kleinere zuerst."
  en: "A number and its opposite are {distance} units apart on the number line. What are the numbers? Give the lesser one first."
  pt: "Um número e seu oposto estão a {distance} unidades de distância na reta numérica. Quais são os números? Escreva primeiro o menor."
farther:
  de: "Vom Meeresspiegel aus gemessen taucht {first} bei {a}. {second} steht auf einer Klippe bei {b}. Wer ist weiter vom Meeresspiegel entfernt?"
  en: "Measured from sea level, {first} dives to {a}. {second} stands on a cliff at {b}. Who is farther from sea level?"
  pt: "Em relação ao nível do mar, {first} mergulha a {a}. {second} está em um mirante a {b}. Quem está mais longe do nível do mar?"
mistakes:
  bars_as_brackets:
    de: Das Minus bleibt trotz der Betragsstriche stehen.
    en: The minus sign is kept despite the absolute value bars.
    pt: O sinal de menos é mantido apesar do módulo.
  not_halved: {de: Der Abstand wird nicht halbiert., en: The distance is not halved., pt: A distância não é dividida ao meio.}
