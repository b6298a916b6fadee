title:
  de: Formeln umstellen
  en: Rearranging formulas
  en-GB: Changing the subject of a formula
  pt: Isolar uma variável em uma fórmula
subject: math
concepts: [rearrange_formulas]
grades: [7, 11]
codes: [HSA-CED.A.4, HSA-REI.B.3, BY-GYM-M8-4-5, ENG-KS3-A-5]
---
subject:
  de: "Löse {formula} nach {letter} auf."
  en: "Solve {formula} for {letter}."
  en-GB: "Make {letter} the subject of {formula}."
  pt: "Isole {letter} em {formula}."
gives:
  de: "Löst man {formula} nach {letter} auf, so erhält man {claimed}."
  en: "Rearranging {formula} gives {claimed}."
  pt: "Isolando {letter} em {formula}, obtém-se {claimed}."
for_n:
  de: Löse die Formel nach $n$ auf.
  en: Solve the formula for $n$.
  en-GB: Make $n$ the subject of the formula.
  pt: Isole $n$ na fórmula.
costs:
  party:
    text:
      de: "Die Kosten einer Feier mit $n$ Gästen berechnet man mit der Formel {formula}."
      en: "The cost of a party with $n$ guests is given by {formula}."
      pt: "O custo de uma festa com $n$ convidados é dado por {formula}."
    ask:
      de: "Berechne die Zahl der Gäste für {at}."
      en: "Find the number of guests when {at}."
      pt: "Calcule o número de convidados para {at}."
  climbing:
    text:
      de: "Die Kosten für $n$ Besuche einer Kletterhalle berechnet man mit der Formel {formula}."
      en: "The cost of $n$ visits to a climbing gym is given by {formula}."
      pt: "O custo de $n$ aulas de escalada é dado por {formula}."
    ask:
      de: "Berechne die Zahl der Besuche für {at}."
      en: "Find the number of visits when {at}."
      pt: "Calcule o número de aulas para {at}."
mistakes:
  inverted:
    de: Zähler und Nenner sind vertauscht.
    en: The division is the wrong way around.
    pt: A divisão é feita ao contrário.
  same_operation:
    de: Es wird nicht die Umkehroperation benutzt.
    en: The inverse operation is not used.
    pt: Não se usa a operação inversa.
  subtracted:
    de: Ein Faktor wird subtrahiert, statt dass durch ihn geteilt wird.
    en: A factor is subtracted instead of divided out.
    pt: Um fator é subtraído em vez de se dividir por ele.
  divides_partly:
    de: Nur ein Glied wird geteilt.
    en: Only one of the terms is divided.
    pt: Só um dos termos é dividido.
