title:
  de: Logarithmen
  en: Logarithms
  pt: Logaritmos
subject: math
concepts: [logarithms]
grades: [10, 12]
codes: [HSF-BF.B.5, BY-GYM-M10-1-3, EM13MAT305]
---
with_laws:
  de: Berechne mit den Logarithmengesetzen.
  en: Use the laws of logarithms to find the value.
  pt: Calcule usando as propriedades dos logaritmos.
solve:
  de: "Löse {parts:die Gleichung|die Gleichungen}."
  en: "Solve {parts:the|each} equation."
  pt: "Resolva {parts:a equação|as equações}."
between:
  de: "Zwischen welchen benachbarten ganzen Zahlen liegt {whole}? Begründe mit Potenzen."
  en: "Between which two consecutive integers does {whole} lie? Use powers to show why."
  pt: "Entre quais inteiros consecutivos está {whole}? Justifique com potências."
loudness:
  de: "Ist ein Geräusch $x$-mal so intensiv wie die Hörschwelle, so beträgt sein Pegel {rule} Dezibel. Berechne den Pegel für {at}."
  en: "A sound that is $x$ times as intense as the faintest audible one has a level of {rule} decibels. Find the level when {at}."
  pt: "Um som com $x$ vezes a intensidade do limiar da audição tem nível de {rule} decibéis. Calcule o nível para {at}."
level_is:
  de: "Der Pegel beträgt {answer} Dezibel."
  en: "The level is {answer} decibels."
  pt: "O nível é de {answer} decibéis."
mistakes:
  divided:
    de: Die Zahl wird durch die Basis geteilt.
    en: The number is divided by the base.
    pt: O logaritmando é dividido pela base.
  law:
    de: Die Zahlen im Logarithmus werden addiert oder subtrahiert statt multipliziert oder dividiert.
    en: The arguments are added or subtracted instead of multiplied or divided.
    pt: Os logaritmandos são somados ou subtraídos em vez de multiplicados ou divididos.
  power_law:
    de: Der Logarithmus wird potenziert, statt mit dem Exponenten multipliziert zu werden.
    en: The logarithm is raised to the power instead of multiplied by it.
    pt: O logaritmo é elevado ao expoente em vez de multiplicado por ele.
