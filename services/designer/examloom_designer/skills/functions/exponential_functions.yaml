title: {de: Exponentialfunktionen, en: Exponential functions, pt: Função exponencial}
subject: math
concepts: [exponential_functions]
grades: [9, 12]
codes: [BY-GYM-M10-1-1, BY-GYM-M10-1-2, HSF-IF.A.2, HSF-IF.C.7e, HSF-IF.C.8b, HSF-LE.A.1a, HSF-LE.A.2, HSF-LE.A.3, HSF-LE.B.5, EM13MAT304, EM13MAT403]
---
sort:
  de: "Die Werte wurden in gleichen Zeitabständen gemessen. Wie ändern sie sich? Kreuze an."
  en: "The values were measured at equal intervals. Which kind of model fits? Mark one box in each row."
  pt: "Os valores foram medidos em intervalos iguais. Qual é o tipo de variação? Marque uma opção em cada linha."
linear: {de: linear, en: linear, pt: linear}
exponential: {de: exponentiell, en: exponential, pt: exponencial}
percent:
  de: "{rule} beschreibt einen Bestand nach $x$ Jahren. Um wie viel Prozent nimmt er jährlich {rising:zu|ab}?"
  en: "{rule} gives a population after $x$ years. By what percentage does it {rising:grow|shrink} each year?"
  pt: "{rule} dá uma população após $x$ anos. Em que porcentagem ela {rising:cresce|diminui} por ano?"
from_table: {de: Die Tabelle gehört zu einer Exponentialfunktion. Bestimme ihre Gleichung., en: The table shows an exponential function. Find its equation., pt: A tabela representa uma função exponencial. Determine a sua lei.}
two_points:
  de: "Der Graph einer Exponentialfunktion der Form $y = a*b^x$ geht durch {one} und {other}. Bestimme ihre Gleichung."
  en: "The graph of an exponential function $y = a*b^x$ passes through {one} and {other}. Find its equation."
  pt: "O gráfico de uma função exponencial $y = a*b^x$ passa por {one} e {other}. Determine a sua lei."
asymptote: {de: "Der Graph nähert sich der x-Achse, ohne sie zu erreichen.", en: The graph approaches the x-axis without reaching it., pt: O gráfico se aproxima do eixo x sem tocá-lo.}
read: {de: "Der Graph hat eine Gleichung der Form $y = a*b^x$. Bestimme sie.", en: "The graph has an equation of the form $y = a*b^x$. Find it.", pt: "O gráfico tem uma equação da forma $y = a*b^x$. Determine-a."}
compared: {de: "Gegeben sind {steady} und {doubling}.", en: "Compare {steady} and {doubling}.", pt: "Considere {steady} e {doubling}."}
overtaken: {de: "Bei {place} hat g die Funktion f schon überholt.", en: "By {place}, g has already overtaken f.", pt: "Em {place}, g já ultrapassou f."}
in_the_end: {de: Auf Dauer überholt exponentielles Wachstum jedes lineare., en: "In the long run, exponential growth overtakes any linear growth.", pt: "A longo prazo, o crescimento exponencial supera qualquer crescimento linear."}
mistakes:
  product_first: {de: Es wird zuerst multipliziert und dann potenziert., en: The product is found before the power., pt: Multiplica-se antes de calcular a potência.}
  factor_as_rate: {de: Der Wachstumsfaktor wird für die prozentuale Änderung gehalten., en: The growth factor is taken for the percentage change., pt: O fator é tomado como a variação percentual.}
  not_in_percent: {de: Die Dezimalzahl wird nicht in Prozent umgerechnet., en: The decimal is not converted to a percentage., pt: O decimal não é convertido em porcentagem.}
  bare_factor: {de: An die Basis wird nur ein Prozentzeichen gehängt., en: A percent sign is just added to the base., pt: Apenas se acrescenta o símbolo de porcentagem à base.}
  rise_or_fall: {de: Zunahme und Abnahme werden verwechselt., en: Growth and decay are confused., pt: Confunde-se crescimento com decaimento.}
  other_start: {de: Der Schnittpunkt mit der y-Achse passt nicht., en: The y-intercept does not fit., pt: A interseção com o eixo y não corresponde.}
  reflected: {de: Negative Funktionswerte werden für möglich gehalten., en: The values are taken to be negative., pt: Supõe-se que os valores são negativos.}
