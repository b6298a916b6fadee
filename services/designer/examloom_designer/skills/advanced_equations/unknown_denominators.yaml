title:
  de: Bruchgleichungen
  en: Rational equations
  en-GB: Equations with algebraic fractions
  pt: Equações fracionárias
subject: math
concepts: [rational_equations]
grades: [8, 12]
codes: [HSA-REI.A.2, BY-GYM-M8-4-4, BY-GYM-M9-2.2-2]
---
not_allowed:
  de: "Kein Nenner darf null sein: {values}."
  en: "No denominator may be zero: {values}."
  pt: "Nenhum denominador pode ser nulo: {values}."
not_in_domain:
  de: Für diesen Wert wird der Nenner null; er ist also keine Lösung.
  en: This value makes the denominator zero, so it must be rejected.
  pt: Esse valor anula o denominador e deve ser descartado.
riddle:
  de: "Ein Bruch hat den Zähler {above} und den Nenner {below}. Welche Zahl muss man zu beiden addieren, damit der Bruch den Wert {goal} hat?"
  en: "A fraction has the numerator {above} and the denominator {below}. Which number must be added to both to make the fraction equal to {goal}?"
  pt: "Uma fração tem numerador {above} e denominador {below}. Que número deve ser somado a ambos para que ela fique igual a {goal}?"
machines:
  pumps:
    text:
      de: "Eine Pumpe füllt ein Becken allein in {alone} Stunden. Zusammen mit einer anderen Pumpe dauert es {both} Stunden. Wie lange bräuchte die andere Pumpe allein?"
      en: "One pump fills a pool in {alone} hours. Together with another pump it takes {both} hours. How long would the other pump take alone?"
      pt: "Uma bomba enche um tanque em {alone} horas. Junto com outra bomba, leva {both} horas. Quanto tempo a outra levaria sozinha?"
    answer:
      de: "Die andere Pumpe bräuchte {answer}."
      en: "The other pump would take {answer}."
      pt: "A outra bomba levaria {answer}."
  mowers:
    text:
      de: "Ein Mähroboter mäht einen Sportplatz in {alone} Stunden. Zusammen mit einem anderen braucht er {both} Stunden. Wie lange bräuchte der andere allein?"
      en: "A robot mower cuts a field in {alone} hours. Together with another mower it takes {both} hours. How long would the other mower take alone?"
      pt: "Uma máquina corta a grama de um campo em {alone} horas. Junto com outra, leva {both} horas. Quanto tempo a outra levaria sozinha?"
    answer:
      de: "Der andere Roboter bräuchte {answer}."
      en: "The other mower would take {answer}."
      pt: "A outra máquina levaria {answer}."
mistakes:
  multiplied:
    de: Der Zähler wird mit der rechten Seite multipliziert statt durch sie geteilt.
    en: The numerator is multiplied by the right side instead of divided by it.
    pt: O numerador é multiplicado pelo segundo membro em vez de dividido por ele.
  inverted:
    de: Es wird in der falschen Richtung geteilt.
    en: The division is the wrong way around.
    pt: A divisão é feita ao contrário.
  subtracted:
    de: Es wird subtrahiert statt geteilt.
    en: The numbers are subtracted instead of divided.
    pt: Subtrai-se em vez de dividir.
