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
acidity:
  de: "Eine Lösung mit $c$ Mol Wasserstoffionen pro Liter hat den pH-Wert {rule}. Berechne ihn für {at}."
  en: "A solution with $c$ moles of hydrogen ions per liter has a pH of {rule}. Find the pH when {at}."
  en-GB: "A solution with $c$ moles of hydrogen ions per litre has a pH of {rule}. Find the pH when {at}."
  pt: "Uma solução com $c$ mol de íons de hidrogênio por litro tem pH igual a {rule}. Calcule o pH para {at}."
acidity_is: {de: "Der pH-Wert beträgt {answer}.", en: "The pH is {answer}.", pt: "O pH é {answer}."}
earthquakes:
  de: "Die Magnitude eines Erdbebens ist der Zehnerlogarithmus des Ausschlags $A$ am Seismografen. Ein Beben hat die Magnitude {strong}, ein anderes {weak}. Wievielmal so groß ist der Ausschlag beim stärkeren Beben?"
  en: "The magnitude of an earthquake is the common logarithm of the amplitude $A$ that a seismograph records. One earthquake has magnitude {strong}, another {weak}. How many times as large is the amplitude of the stronger one?"
  pt: "A magnitude de um terremoto é o logaritmo decimal da amplitude $A$ registrada no sismógrafo. Um terremoto tem magnitude {strong}, e outro, {weak}. A amplitude do mais forte é quantas vezes a do mais fraco?"
as_power: {de: Ausschlag als Zehnerpotenz geschrieben, en: Writes an amplitude as a power of ten, pt: Escreve a amplitude como potência de dez}
times_as_large: {de: "Der Ausschlag ist {answer}-mal so groß.", en: "It is {answer} times as large.", pt: "A amplitude é {answer} vezes a do outro."}
mistakes:
  linear_scale:
    de: Der Unterschied der Magnituden wird mit zehn multipliziert, statt als Exponent zu dienen.
    en: The difference of the magnitudes is multiplied by ten instead of used as an exponent.
    pt: A diferença das magnitudes é multiplicada por dez em vez de usada como expoente.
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
