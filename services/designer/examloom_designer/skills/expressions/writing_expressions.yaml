title:
  de: Terme aufstellen und deuten
  en: Writing and interpreting expressions
  pt: Linguagem algébrica
subject: math
concepts: [write_expressions]
grades: [5, 10]
codes: [6.EE.A.2a, 6.EE.A.2b, 6.EE.B.6, 7.EE.A.2, HSA-SSE.A.1, HSA-SSE.A.1a, HSA-SSE.A.1b, BY-GYM-M7-1.1-1, BY-GYM-M7-1.1-4, BY-GYM-M7-1.2-5, EF07MA13, ENG-Y6-AL-3, ENG-KS3-A-1, ENG-KS3-A-3, ENG-KS3-A-6, ENG-KS3-G-16]
---
write:
  de: Gib den passenden Term an.
  en: Give the expression that matches the words.
  pt: Indique a expressão algébrica correspondente.
phrases:
  more:
    de: "Multipliziere $x$ mit {a} und addiere dann {b}."
    en: "Multiply $x$ by {a}, then add {b}."
    pt: "Multiplique $x$ por {a} e depois some {b}."
  less:
    de: "Subtrahiere {b} vom Produkt aus {a} und $x$."
    en: "Subtract {b} from the product of {a} and $x$."
    pt: "Subtraia {b} do produto de {a} por $x$."
  sum_times:
    de: "Multipliziere die Summe aus $x$ und {b} mit {a}."
    en: "Multiply the sum of $x$ and {b} by {a}."
    pt: "Multiplique a soma de $x$ com {b} por {a}."
  from:
    de: "Subtrahiere das Produkt aus {a} und $x$ von {b}."
    en: "Subtract the product of {a} and $x$ from {b}."
    pt: "De {b}, subtraia o produto de {a} por $x$."
  shared:
    de: "Dividiere die Summe aus $x$ und {b} durch {a}."
    en: "Divide the sum of $x$ and {b} by {a}."
    pt: "Divida a soma de $x$ com {b} por {a}."
situations:
  saving:
    text:
      de: "{who} hat {b} in der Spardose und legt jede Woche {a} dazu."
      en: "{who} has {b} in a jar and adds {a} every week."
      pt: "{who} tem {b} no cofrinho e guarda mais {a} por semana."
    what:
      de: den Betrag nach $x$ Wochen
      en: the amount after $x$ weeks
      pt: a quantia após $x$ semanas
  change:
    text:
      de: "{who} kauft $x$ Hefte zu je {a} und bezahlt mit {b}."
      en: "{who} buys $x$ notebooks at {a} each and pays with {b}."
      pt: "{who} compra $x$ cadernos a {a} cada um e paga com {b}."
    what:
      de: das Rückgeld
      en: the change
      pt: o troco
  tickets:
    text:
      de: "Auf dem Jahrmarkt kostet der Eintritt {b} und jede Fahrt {a}."
      en: "A fair charges {b} to get in and {a} for each ride."
      pt: "Um parque cobra {b} de entrada e {a} por brinquedo."
    what:
      de: die Gesamtkosten bei $x$ Fahrten
      en: the total cost with $x$ rides
      pt: o gasto total com $x$ brinquedos
  voucher:
    text:
      de: "{who} kauft $x$ Pflanzen zu je {a} und löst einen Gutschein über {b} ein."
      en: "{who} buys $x$ plants at {a} each and uses a gift card worth {b}."
      pt: "{who} compra $x$ mudas a {a} cada uma e usa um vale de {b}."
    what:
      de: den noch zu zahlenden Betrag
      en: the amount left to pay
      pt: a quantia que falta pagar
which:
  de: "{text} Welcher Term beschreibt {what}?"
  en: "{text} Which expression gives {what}?"
  pt: "{text} Qual expressão representa {what}?"
write_for:
  de: "Stelle einen Term für {what} auf."
  en: "Write an expression for {what}."
  pt: "Escreva uma expressão que represente {what}."
use:
  de: "Berechne diesen Betrag für {at}."
  en: "Find this amount when {at}."
  pt: "Calcule esse valor para {at}."
when:
  de: "Für welches $x$ ergibt sich {total}? Schreibe deinen Rechenweg auf."
  en: "For which value of $x$ is this {total}? Show how you found it."
  pt: "Para qual valor de $x$ o resultado é {total}? Mostre seus cálculos."
kinds:
  de: Die zuletzt ausgeführte Rechenart gibt einem Term seinen Namen. Kreuze jeweils die Termart an.
  en: An expression is named after the operation that is done last. Choose the name of each one.
  pt: A última operação efetuada dá nome à expressão. Marque o nome de cada uma.
sum:
  de: Summe
  en: sum
  pt: soma
difference:
  de: Differenz
  en: difference
  pt: diferença
product:
  de: Produkt
  en: product
  pt: produto
quotient:
  de: Quotient
  en: quotient
  pt: quociente
last:
  all: "{prompt}: {kind}"
repair:
  de: "Der Term {whole} gibt an, wie viel eine Reparatur von $x$ Stunden mit Anfahrt kostet."
  en: "The expression {whole} gives the cost of a repair that takes $x$ hours, including a fixed fee for the visit."
  pt: "A expressão {whole} dá o preço de um conserto de $x$ horas, incluindo uma taxa fixa de visita."
hourly:
  de: Welche Zahl gibt den Preis für eine Arbeitsstunde an?
  en: Which number is the price of an hour’s work?
  pt: Qual número indica o preço da hora de trabalho?
hourly_why:
  de: Diese Zahl wird mit der Anzahl der Stunden multipliziert.
  en: This number is multiplied by the number of hours.
  pt: Esse número é multiplicado pela quantidade de horas.
call_out:
  de: Um wie viel sinken die Kosten, wenn die Anfahrt nicht berechnet wird?
  en: By how much does the cost fall if the fixed fee is dropped?
  pt: Quanto o preço diminui se a taxa de visita não for cobrada?
call_out_why:
  de: Dieser Summand hängt nicht von $x$ ab.
  en: This term does not depend on $x$.
  pt: Esse termo não depende de $x$.
repriced:
  de: "Ein Fahrrad hat den Preis $p$. Er wird um {rate} {up:erhöht|gesenkt}. Stelle einen Term für den neuen Preis auf und fasse ihn zusammen."
  en: "The price $p$ of a bike is {up:raised|lowered} by {rate}. Write an expression for the new price and simplify it to a single term."
  pt: "O preço $p$ de uma bicicleta {up:aumenta|diminui} {rate}. Escreva uma expressão para o novo preço e reduza-a a um só termo."
stretched:
  de: "Ein Rechteck hat die Seiten $a$ und $b$. Die Seite $a$ wird {p}-mal so lang, die Seite $b$ wird {q}-mal so lang. Mit welchem Faktor wächst der Flächeninhalt? Begründe mit einem Term."
  en: "A rectangle has sides $a$ and $b$. Side $a$ is made {p} times as long and side $b$ is made {q} times as long. By what factor does the area grow? Use an expression to show why."
  pt: "Um retângulo tem lados $a$ e $b$. O lado $a$ é multiplicado por {p} e o lado $b$ por {q}. Por quanto fica multiplicada a área? Justifique com uma expressão."
grows:
  de: "Der Flächeninhalt wird {answer}-mal so groß."
  en: "The area becomes {answer} times as large."
  pt: "A área fica multiplicada por {answer}."
mistakes:
  brackets:
    de: Die Rechenschritte stehen in der falschen Reihenfolge; es kommt auf die Klammer an.
    en: The operations are in the wrong order; the parentheses matter.
    en-GB: The operations are in the wrong order; the brackets matter.
    pt: As operações estão na ordem errada; os parênteses fazem diferença.
  swapped:
    de: Die beiden Zahlen sind vertauscht.
    en: The two numbers are swapped.
    pt: Os dois números estão trocados.
  operation:
    de: Eine Rechenart passt nicht zum Text.
    en: One operation does not match the words.
    pt: Uma operação não corresponde ao texto.
  reversed:
    de: Es wird in der falschen Richtung subtrahiert oder dividiert.
    en: The subtraction or division is the wrong way around.
    pt: A subtração ou a divisão está invertida.
  change_only:
    de: Der Term beschreibt nur die Änderung des Preises.
    en: The expression gives only the change in price.
    pt: A expressão dá apenas a variação do preço.
