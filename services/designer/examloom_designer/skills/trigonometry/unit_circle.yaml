title: {de: Einheitskreis und Bogenmaß, en: The unit circle, pt: Ciclo trigonométrico}
subject: math
concepts: [unit_circle]
grades: [9, 12]
codes: [BY-GYM-M9-7.2-1, BY-GYM-M10-3-1, BY-GYM-M10-3-2, BY-GYM-M10-3-3, HSF-TF.A.1, HSF-TF.A.2, HSF-TF.A.3, HSF-TF.A.4,
  HSF-TF.C.8]
---
exact: {de: Gib den exakten Wert an., en: Find the exact value., pt: Determine o valor exato.}
to_radians: {de: "Gib den Winkel im Bogenmaß als Vielfaches von $pi$ an.", en: "Write the angle in radians, in terms of $pi$.", pt: "Escreva o ângulo em radianos, em função de $pi$."}
to_degrees: {de: Gib den Winkel im Gradmaß an., en: Write the angle in degrees., pt: Escreva o ângulo em graus.}
match_degrees: {de: Ordne jedem Bogenmaß das Gradmaß zu., en: Match each angle in radians with its size in degrees., pt: Associe cada ângulo em radianos à sua medida em graus.}
signs: {de: "Ist der Wert positiv oder negativ? Kreuze an.", en: "Is the value positive or negative? Mark one box in each row.", pt: "O valor é positivo ou negativo? Marque uma opção em cada linha."}
positive: {de: positiv, en: positive, pt: positivo}
negative: {de: negativ, en: negative, pt: negativo}
on_circle: {de: "Der Punkt {spot} liegt auf dem Einheitskreis. Wie groß ist {wanted}?", en: "The point {spot} lies on the unit circle. What is {wanted}?", pt: "O ponto {spot} está no ciclo trigonométrico. Qual é o valor de {wanted}?"}
coordinate: {de: "Der {sine:Sinus ist die y|Kosinus ist die x}-Koordinate von P.", en: "The {sine:sine is the y|cosine is the x}-coordinate of P.", pt: "O {sine:seno é a ordenada|cosseno é a abscissa} de P."}
reduce: {de: Führe auf einen spitzen Winkel zurück und gib den exakten Wert an., en: Use a reference angle to find the exact value., pt: Reduza ao primeiro quadrante e determine o valor exato.}
all_angles: {de: "Bestimme alle Winkel mit {equation} und {span}.", en: "Find all solutions of {equation} with {span}.", pt: "Determine todas as soluções de {equation} com {span}."}
reference: {de: "Zugehöriger spitzer Winkel:", en: "Reference angle:", pt: "No primeiro quadrante:"}
by_identity:
  de: "Der Winkel {letter} liegt zwischen {low} und {high}, und es gilt {given}. Berechne {wanted} exakt."
  en: "The angle {letter} lies between {low} and {high}, and {given}. Find the exact value of {wanted}."
  pt: "O ângulo {letter} está entre {low} e {high}, e {given}. Calcule o valor exato de {wanted}."
cosine_there: {de: "In diesem Quadranten ist der Kosinus {positive:positiv|negativ}:", en: "In this quadrant, cosine is {positive:positive|negative}:", pt: "Nesse quadrante, o cosseno é {positive:positivo|negativo}:"}
equal: {de: "{one} und {other} haben denselben Wert.", en: "{one} and {other} have the same value.", pt: "{one} e {other} têm o mesmo valor."}
mirrored: {de: Die beiden Punkte auf dem Einheitskreis sind Spiegelbilder voneinander., en: The two points on the unit circle are reflections of each other., pt: Os dois pontos do ciclo trigonométrico são simétricos.}
coordinate_sign: {de: "Ihre {sine:y|x}-Koordinaten haben {equal:dasselbe|verschiedene} Vorzeichen.", en: "Their {sine:y|x}-coordinates have {equal:the same sign|opposite signs}.", pt: "Suas {sine:ordenadas|abscissas} têm {equal:o mesmo sinal|sinais opostos}."}
mistakes:
  other_function: {de: Sinus und Kosinus werden verwechselt., en: Sine and cosine are confused., pt: Confundem-se o seno e o cosseno.}
  both_wrong: {de: "Sinus und Kosinus werden verwechselt, und das Vorzeichen ist falsch.", en: "Sine and cosine are confused, and the sign is wrong.", pt: "Confundem-se o seno e o cosseno, e o sinal está errado."}
  half_turn: {de: Halbe und volle Umdrehung werden verwechselt., en: A half turn and a full turn are confused., pt: Confunde-se meia volta com uma volta inteira.}
  one_angle: {de: Der zweite Winkel wird übersehen., en: The second angle is missed., pt: Falta o segundo ângulo.}
