title: {de: Sinussatz und Kosinussatz, en: The laws of sines and cosines, en-GB: The sine and cosine rules, pt: Leis dos senos e dos cossenos}
subject: math
concepts: [sine_cosine_rules]
grades: [9, 12]
codes: [BY-GYM-M9-7.2-2, HSG-SRT.D.9, HSG-SRT.D.10, HSG-SRT.D.11, EM13MAT307, EM13MAT308]
---
find_x: {de: "Berechne die Länge $x$.", en: "Find the length $x$.", pt: "Calcule a medida $x$."}
find_angle: {de: "Berechne den Winkel {letter} mit dem Kosinussatz.", en: "Use the law of cosines to find the angle {letter}.", en-GB: "Use the cosine rule to find the angle {letter}.", pt: "Use a lei dos cossenos para calcular o ângulo {letter}."}
area: {de: Berechne den Flächeninhalt des Dreiecks. Runde auf eine Dezimalstelle., en: Find the area of the triangle. Round to one decimal place., pt: Calcule a área do triângulo. Arredonde para uma casa decimal.}
which_term: {de: "Welcher Term ergibt $x^2$?", en: "Which expression equals $x^2$?", pt: "Qual expressão é igual a $x^2$?"}
cosine_rule: {de: "Zwei Seiten und ihr Zwischenwinkel sind bekannt, also hilft der Kosinussatz.", en: "Two sides and the included angle are known, so the law of cosines applies.", en-GB: "Two sides and the included angle are known, so the cosine rule applies.", pt: "Conhecem-se dois lados e o ângulo entre eles; aplica-se a lei dos cossenos."}
buoy:
  text: {de: "Von den Punkten A und B am Ufer wird eine Boje C angepeilt. Wie weit ist sie von A entfernt?", en: "A buoy C is sighted from the points A and B on the shore. How far is it from A?", pt: "Uma boia C é avistada dos pontos A e B, na margem. A que distância ela está de A?"}
  answer: {de: "Die Boje ist etwa {answer} von A entfernt.", en: "The buoy is about {answer} from A.", pt: "A boia está a cerca de {answer} de A."}
obtuse: {de: "Ein Dreieck mit den Seiten {a}, {b} und {c} hat einen stumpfen Winkel.", en: "A triangle with sides of {a}, {b} and {c} has an obtuse angle.", pt: "Um triângulo de lados {a}, {b} e {c} tem um ângulo obtuso."}
largest: {de: "Der größte Winkel liegt der längsten Seite gegenüber. Sein Kosinus ist:", en: "The largest angle is opposite the longest side. Its cosine is:", pt: "O maior ângulo é oposto ao maior lado. O seu cosseno é:"}
sign_tells: {de: "Der Winkel ist also {negative:stumpf|spitz}.", en: "So that angle is {negative:obtuse|acute}.", pt: "Logo, esse ângulo é {negative:obtuso|agudo}."}
mistakes:
  without_sines: {de: Die Seiten werden ins Verhältnis zu den Winkeln statt zu deren Sinuswerten gesetzt., en: The sides are taken to be proportional to the angles instead of their sines., pt: "Tomam-se os lados como proporcionais aos ângulos, e não aos seus senos."}
  cosine_sign: {de: Der Summand mit dem Kosinus hat das falsche Vorzeichen., en: The term with the cosine has the wrong sign., pt: O termo com o cosseno tem o sinal errado.}
  factor_lost: {de: Der Faktor 2 fehlt., en: The factor 2 is missing., pt: Falta o fator 2.}
  not_halved: {de: Das Produkt wird nicht halbiert., en: The product is not halved., pt: O produto não é dividido por dois.}
  side_as_height: {de: Eine Seite wird als Höhe verwendet., en: A side is used as the height., pt: Usa-se um lado como altura.}
