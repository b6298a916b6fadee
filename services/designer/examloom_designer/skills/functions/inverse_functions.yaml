title: {de: Verkettung und Umkehrfunktion, en: Composite and inverse functions, pt: Função composta e função inversa}
subject: math
concepts: [inverse_functions]
grades: [9, 12]
codes: [HSF-IF.A.2, HSF-BF.A.1b, HSF-BF.A.1c, HSF-BF.B.4, HSF-BF.B.4a, HSF-BF.B.4b, HSF-BF.B.4c]
---
two: {de: "Gegeben sind {first} und {second}.", en: "Let {first} and {second}.", pt: "Sejam {first} e {second}."}
find: {de: "{given} Welchen Wert hat {wanted}?", en: "{given} What is {wanted}?", pt: "{given} Qual é o valor de {wanted}?"}
simplify: {de: "{given} Bestimme {wanted} und vereinfache.", en: "{given} Find {wanted} and simplify it.", pt: "{given} Determine {wanted} e simplifique."}
inverse: {de: "Welche Gleichung hat die Umkehrfunktion?", en: "What is the equation of the inverse function?", pt: "Qual é a lei da função inversa?"}
swap: {de: "Vertausche x und y:", en: "Swap x and y:", pt: "Troque x e y:"}
looked_up: {de: "Die Tabelle gehört zur Funktion f. Welchen Wert hat ihre Umkehrfunktion an der Stelle {value}?", en: "The table shows the function f. What does its inverse give for the input {value}?", pt: "A tabela representa a função f. Qual é a imagem de {value} pela função inversa?"}
backwards: {de: "Die Funktion f hat den Wert {value} an der Stelle {place}.", en: "The function f gives the output {value} for the input {place}.", pt: "A função f assume o valor {value} quando x é {place}."}
undoes: {de: "{second} ist die Umkehrfunktion von {first}.", en: "{second} is the inverse of {first}.", pt: "{second} é a inversa de {first}."}
returns: {de: "Die Verkettung führt {true:wieder|nicht} zu x zurück.", en: "The composition {true:returns|does not return} the input x.", pt: "A composição {true:devolve|não devolve} o próprio x."}
mistakes:
  other_order: {de: Die Funktionen werden in der falschen Reihenfolge angewendet., en: The functions are applied in the wrong order., pt: As funções são aplicadas na ordem errada.}
  multiplied: {de: Die Funktionswerte werden multipliziert., en: The two outputs are multiplied., pt: Multiplicam-se os valores das funções.}
  inner_only: {de: Nur die innere Funktion wird angewendet., en: Only the inner function is applied., pt: Aplica-se apenas a função interna.}
  half_subtracted: {de: Das Minus wirkt nur auf den ersten Summanden., en: Only the first term is subtracted., pt: Subtrai-se apenas o primeiro termo.}
  reciprocal: {de: Die Umkehrfunktion wird mit dem Kehrwert verwechselt., en: The inverse is confused with the reciprocal., pt: Confunde-se a função inversa com o inverso do valor.}
  same_order: {de: Die Rechenschritte werden nicht in umgekehrter Reihenfolge rückgängig gemacht., en: The steps are not undone in reverse order., pt: As operações não são desfeitas na ordem inversa.}
