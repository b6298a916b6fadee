title: {de: "Sinus, Kosinus und Tangens", en: Trigonometric ratios, pt: "Seno, cosseno e tangente"}
subject: math
concepts: [right_triangle_trigonometry]
grades: [8, 12]
codes: [BY-GYM-M9-7.1-1, BY-GYM-M9-7.1-3, HSG-SRT.C.6, HSG-SRT.C.7, ENG-KS3-G-14, EM13MAT308]
---
as_fraction: {de: "Welchen Wert hat {wanted}? Das Ergebnis ist ein Bruch.", en: "What is {wanted} as a fraction?", pt: "Qual é o valor de {wanted}, na forma de fração?"}
which_ratio: {de: "Welches Seitenverhältnis ist {wanted}?", en: "Which ratio equals {wanted}?", pt: "Qual razão é igual a {wanted}?"}
meaning:
  sin: {de: Der Sinus ist Gegenkathete durch Hypotenuse., en: Sine is opposite over hypotenuse., pt: O seno é o cateto oposto dividido pela hipotenusa.}
  cos: {de: Der Kosinus ist Ankathete durch Hypotenuse., en: Cosine is adjacent over hypotenuse., pt: O cosseno é o cateto adjacente dividido pela hipotenusa.}
  tan: {de: Der Tangens ist Gegenkathete durch Ankathete., en: Tangent is opposite over adjacent., pt: A tangente é o cateto oposto dividido pelo adjacente.}
acute_angle: {de: "Gib den spitzen Winkel $x$ an.", en: "Find the acute angle $x$.", pt: "Determine o ângulo agudo $x$."}
from_one:
  de: "Für den spitzen Winkel {letter} gilt {given}. Berechne {wanted} exakt, ohne den Winkel zu bestimmen."
  en: "The angle {letter} is acute, and {given}. Find the exact value of {wanted} without finding the angle."
  pt: "O ângulo {letter} é agudo, e {given}. Calcule o valor exato de {wanted} sem determinar o ângulo."
identity: {de: "Die Quadrate von Sinus und Kosinus ergeben zusammen 1:", en: "The squares of sine and cosine add up to 1:", pt: "Os quadrados do seno e do cosseno somam 1:"}
enlarged:
  de: "In einem rechtwinkligen Dreieck liegt dem Winkel {letter} eine {opposite} lange Kathete gegenüber. Die Hypotenuse ist {longest} lang. Das Dreieck wird mit dem Faktor {factor} vergrößert."
  en: "In a right triangle, the side opposite {letter} is {opposite} long and the hypotenuse is {longest} long. The triangle is enlarged by a scale factor of {factor}."
  en-GB: "In a right-angled triangle, the side opposite {letter} is {opposite} long and the hypotenuse is {longest} long. The triangle is enlarged by a scale factor of {factor}."
  pt: "Em um triângulo retângulo, o cateto oposto a {letter} mede {opposite}, e a hipotenusa, {longest}. O triângulo é ampliado na razão {factor}."
in_the_image: {de: "Im großen Dreieck ist der Sinus dieses Winkels {sine}.", en: "In the large triangle, the sine of this angle is {sine}.", pt: "No triângulo maior, o seno desse ângulo é {sine}."}
same_ratio: {de: Ähnliche Dreiecke haben dieselben Winkel und dieselben Seitenverhältnisse., en: Similar triangles have the same angles and the same ratios of sides., pt: Triângulos semelhantes têm os mesmos ângulos e as mesmas razões entre os lados.}
mistakes:
  unsquared: {de: Sinus und Kosinus sollen ohne Quadrieren zusammen 1 ergeben., en: Sine and cosine are taken to add up to 1 without squaring., pt: Supõe-se que o seno e o cosseno somam 1 sem elevar ao quadrado.}
