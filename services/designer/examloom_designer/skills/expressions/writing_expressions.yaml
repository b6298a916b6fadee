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
  de: "{thing} hat den Preis $p$. Dieser wird um {rate} {up:erhöht|gesenkt}. Stelle einen Term für den neuen Preis auf und fasse ihn zusammen."
  en: "The price $p$ of {thing} is {up:raised|lowered} by {rate}. Write an expression for the new price and simplify it to a single term."
  pt: "O preço $p$ de {thing} {up:aumenta|diminui} {rate}. Escreva uma expressão para o novo preço e reduza-a a um só termo."
stretched:
  de: "Ein Rechteck hat die Seiten $a$ und $b$. Die Seite $a$ wird {p}-mal so lang, die Seite $b$ wird {q}-mal so lang. Mit welchem Faktor wächst der Flächeninhalt? Begründe mit einem Term."
  en: "A rectangle has sides $a$ and $b$. Side $a$ is made {p} times as long and side $b$ is made {q} times as long. By what factor does the area grow? Use an expression to show why."
  pt: "Um retângulo tem lados $a$ e $b$. O lado $a$ é multiplicado por {p} e o lado $b$ por {q}. Por quanto fica multiplicada a área? Justifique com uma expressão."
grows:
  de: "Der Flächeninhalt wird {answer}-mal so groß."
  en: "The area becomes {answer} times as large."
  pt: "A área fica multiplicada por {answer}."
new_price:
  de: "{thing} hat den Preis $p$. Dieser wird um {rate} {up:erhöht|gesenkt}. Welcher Term beschreibt den neuen Preis?"
  en: "The price $p$ of {thing} is {up:raised|lowered} by {rate}. Which expression gives the new price?"
  pt: "O preço $p$ de {thing} {up:aumenta|diminui} {rate}. Qual expressão representa o novo preço?"
growth:
  town:
    de: "Der Term {whole} beschreibt die Einwohnerzahl einer Stadt nach $t$ Jahren. Um wie viel Prozent {up:wächst|sinkt} sie jährlich?"
    en: "The expression {whole} models the population of a town after $t$ years. By what percentage does it {up:grow|shrink} each year?"
    pt: "A expressão {whole} dá a população de uma cidade após $t$ anos. Em quantos por cento ela {up:cresce|diminui} por ano?"
  forest:
    de: "Der Term {whole} beschreibt die Zahl der Bäume in einem Wald nach $t$ Jahren. Um wie viel Prozent nimmt sie jährlich {up:zu|ab}?"
    en: "A forest will have about {whole} trees in $t$ years. By what percentage does this number {up:rise|fall} each year?"
    pt: "Daqui a $t$ anos, uma mata terá cerca de {whole} árvores. Qual é a taxa percentual de {up:aumento|redução} por ano?"
  podcast:
    de: "Ein Podcast hat nach $t$ Monaten etwa {whole} Abos. Um wie viel Prozent {up:steigt|sinkt} diese Zahl monatlich?"
    en: "After $t$ months, a podcast has about {whole} listeners. What is the monthly percentage {up:increase|decrease}?"
    pt: "Após $t$ meses, um podcast tem cerca de {whole} ouvintes. Qual é a taxa percentual de {up:aumento|redução} por mês?"
priced:
  bike: {de: Ein Fahrrad, en: a bike, pt: uma bicicleta}
  ticket: {de: Eine Konzertkarte, en: a concert ticket, pt: um ingresso}
  tent: {de: Ein Zelt, en: a tent, pt: uma barraca}
  desk: {de: Ein Schreibtisch, en: a desk, pt: uma mesa}
takings:
  de: "Eine Theaterkarte kostet {usual}. Wird der Preis um $x$ erhöht, kommen weniger Gäste, und der Term {whole} beschreibt die Einnahmen. Erkläre, wofür die beiden Faktoren stehen. Wie hoch sind die Einnahmen, wenn {sold} Karten verkauft werden?"
  en: "A ticket for a play costs {usual}. If the price is raised by $x$, fewer people come, and the expression {whole} gives the income. Explain what each factor stands for. What is the income when {sold} tickets are sold?"
  pt: "O ingresso de uma peça custa {usual}. Se o preço aumentar em $x$, o público diminui, e a expressão {whole} dá a receita. Explique o que cada fator representa. Qual é a receita quando são vendidos {sold} ingressos?"
tickets_sold:
  de: "Der zweite Faktor ist die Zahl der Karten:"
  en: "The second factor is the number of tickets:"
  pt: "O segundo fator é o número de ingressos:"
ticket_price: {de: "Der erste Faktor ist der Preis:", en: "The first factor is the price:", pt: "O primeiro fator é o preço:"}
takes: {de: "Die Einnahmen betragen {answer}.", en: "The income is {answer}.", pt: "A receita é de {answer}."}
trick:
  de: "{who} führt einen Trick vor: „Denke dir eine Zahl, multipliziere sie mit {times} und addiere {added}. Dividiere dann durch {times} und subtrahiere die gedachte Zahl.“ Zeige mit einem Term, dass immer dasselbe herauskommt. Wie lautet das Ergebnis?"
  en: "{who} shows a trick: “Think of a number, multiply it by {times} and add {added}. Then divide by {times} and subtract your starting number.” Write and simplify an expression to show that the result is always the same. What is it?"
  pt: "{who} mostra um truque: “Pense em um número, multiplique-o por {times} e some {added}. Depois divida por {times} e subtraia o número pensado.” Mostre com uma expressão que o resultado é sempre o mesmo. Qual é ele?"
any_number: {de: "Für die gedachte Zahl $x$:", en: "For the starting number $x$:", pt: "Para o número pensado $x$:"}
always:
  de: "Das Ergebnis ist {answer}, denn $x$ fällt weg."
  en: "The result is {answer}, because $x$ drops out."
  pt: "O resultado é {answer}, pois $x$ se cancela."
up_and_down:
  de: "Der Preis $p$ einer Jacke wird um {rate} erhöht. Später wird der neue Preis um {rate} gesenkt. Stelle einen Term für den Endpreis auf und lies daran ab, um wie viel Prozent er unter $p$ liegt."
  en: "The price $p$ of a jacket is raised by {rate}. Later, the new price is cut by {rate}. Write an expression for the final price, and use it to say by what percentage that is below $p$."
  pt: "O preço $p$ de uma jaqueta aumenta {rate}. Depois, o novo preço diminui {rate}. Escreva uma expressão para o preço final e use-a para dizer quantos por cento ele fica abaixo de $p$."
lower:
  de: "Der Endpreis liegt um {answer} unter dem alten Preis."
  en: "The final price is {answer} below the old one."
  pt: "O preço final fica {answer} abaixo do inicial."
mistakes:
  as_amount:
    de: Der Prozentsatz wird wie ein fester Betrag behandelt.
    en: The percentage is treated as a fixed amount.
    pt: A porcentagem é tratada como um valor fixo.
  other_way: {de: Erhöhen und Senken werden verwechselt., en: A rise and a fall are confused., pt: Confundem-se aumento e desconto.}
  factor_as_rate:
    de: Der ganze Faktor wird für die Änderung gehalten.
    en: The whole factor is taken for the change.
    pt: O fator inteiro é tomado como a variação.
  not_hundredths:
    de: Die Dezimalzahl wird nicht in Prozent umgewandelt.
    en: The decimal is not changed into a percentage.
    pt: O decimal não é convertido em porcentagem.
  as_tenths: {de: Hundertstel werden als Zehntel gelesen., en: Hundredths are read as tenths., pt: Centésimos são lidos como décimos.}
  old_price: {de: Es wird mit dem alten Preis gerechnet., en: The old price is used., pt: Usa-se o preço antigo.}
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
