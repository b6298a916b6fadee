title: {de: Potenzfunktionen, en: Power and root functions, pt: Função potência}
subject: math
concepts: [power_functions]
grades: [9, 12]
codes: [BY-GYM-M9-5-1, HSF-IF.A.2, HSF-IF.C.7b, HSF-IF.C.7c, HSF-BF.B.3, HSA-CED.A.2]
---
exponent_is: {de: "{prompt}: Der Exponent ist {is_even:gerade|ungerade}.", en: "{prompt}: the exponent is {is_even:even|odd}.", pt: "{prompt}: o expoente é {is_even:par|ímpar}."}
factor: {de: "Der Graph zu {rule} geht durch {spot}. Bestimme $a$.", en: "The graph of {rule} passes through {spot}. Find $a$.", pt: "O gráfico de {rule} passa por {spot}. Determine $a$."}
both:
  de: "Der Graph einer Potenzfunktion $y = ax^n$ geht durch {one} und {other}. Bestimme ihre Gleichung."
  en: "The graph of a power function $y = ax^n$ passes through {one} and {other}. Find its equation."
  pt: "O gráfico de uma função $y = ax^n$ passa por {one} e {other}. Determine a sua lei."
scaled: {de: "Wird x mit {k} multipliziert, so wird der Funktionswert {times}-mal so groß.", en: "When the input is multiplied by {k}, the output is multiplied by {times}.", pt: "Quando x é multiplicado por {k}, o valor da função fica multiplicado por {times}."}
put_in: {de: "Setze {term} für x ein.", en: "Replace x with {term}.", pt: "Substitua x por {term}."}
begins: {de: "Der Graph beginnt in {spot}.", en: "The graph starts at {spot}.", pt: "O gráfico começa em {spot}."}
mistakes:
  parity: {de: Gerade und ungerade Exponenten werden verwechselt., en: Even and odd exponents are confused., pt: Confundem-se expoentes pares e ímpares.}
  parity_and_sign: {de: Weder der Exponent noch das Vorzeichen wird beachtet., en: Neither the exponent nor the sign is heeded., pt: Não se observam nem o expoente nem o sinal.}
