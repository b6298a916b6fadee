title: {de: Reihen- und Parallelschaltung, en: Series and parallel circuits, pt: Associação de resistores}
subject: [physics, science]
concepts: [series_parallel]
grades: [6, 12]
codes: [EM13CNT107]
---
measures:
  total: {de: der Gesamtwiderstand, en: the total resistance, pt: a resistência equivalente}
  supply: {de: die Gesamtstromstärke, en: the total current, pt: a corrente total}
  across: {de: die Spannung an $R_2$, en: the voltage across $R_2$, en-GB: the potential difference across $R_2$, pt: a tensão em $R_2$}
  third: {de: der Widerstand $R_3$, en: the resistance $R_3$, pt: a resistência $R_3$}
metered: {de: Der Schaltplan zeigt die Spannung der Quelle und den Messwert des Strommessers., en: The diagram shows the supply voltage and the reading of the ammeter., pt: O esquema mostra a tensão da fonte e a leitura do amperímetro.}
look: {de: Betrachte den Schaltplan., en: Look at the circuit diagram., pt: Observe o circuito.}
mistakes:
  mean: {de: Der Mittelwert der Widerstände wird gebildet., en: The resistances are averaged., pt: Calcula-se a média das resistências.}
  as_parallel: {de: Es wird wie bei einer Parallelschaltung gerechnet., en: The resistors are treated as if in parallel., pt: Os resistores são tratados como em paralelo.}
  as_series: {de: Es wird wie bei einer Reihenschaltung gerechnet., en: The resistors are treated as if all in series., pt: Os resistores são tratados como em série.}
  product: {de: Zwei Widerstände werden multipliziert., en: Two resistances are multiplied., pt: Duas resistências são multiplicadas.}
  reciprocal: {de: Am Ende wird der Kehrwert vergessen., en: The reciprocal is not taken at the end., pt: Falta inverter o resultado.}
  whole: {de: In Reihe teilt sich die Spannung der Quelle auf., en: In series the supply voltage is shared., pt: "Em série, a tensão da fonte se divide."}
  half: {de: Ungleiche Widerstände teilen die Spannung nicht gleich., en: Unequal resistors do not share the voltage equally., pt: Resistores diferentes não dividem a tensão igualmente.}
  other: {de: Das ist die Spannung am anderen Widerstand., en: This is the voltage across the other resistor., pt: Essa é a tensão no outro resistor.}
  one_branch: {de: Nur ein Zweig wird berücksichtigt., en: Only one branch is counted., pt: Só um ramo é considerado.}
  the_pair: {de: Das ist der Widerstand beider Zweige zusammen., en: This is the resistance of both branches together., pt: Essa é a resistência equivalente dos dois ramos.}
  the_whole: {de: Das ist der Gesamtwiderstand der Schaltung., en: This is the resistance of the whole circuit., pt: Essa é a resistência do circuito todo.}
