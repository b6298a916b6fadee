title:
  de: Quadratwurzeln
  en: Square roots and cube roots
  pt: Raízes quadradas e cúbicas
subject: math
concepts: [square_roots]
grades: [6, 11]
codes: [8.EE.A.2, 8.NS.A.2, BY-GYM-M9-1-1, BY-GYM-M9-1-3, EF08MA02, EF09MA03, ENG-KS3-N-7]
---
between:
  de: Zwischen welchen benachbarten ganzen Zahlen liegt die Wurzel?
  en: "Between which two consecutive whole numbers does {parts:the|each} root lie?"
  pt: Entre quais números inteiros consecutivos está a raiz?
bounds:
  all: "___ < {root} < ___"
solve:
  de: "Löse {parts:die Gleichung|die Gleichungen}."
  en: Find all the solutions.
  pt: Determine todas as soluções.
heron:
  de: "Die Wurzel aus {number} soll mit dem Heron-Verfahren angenähert werden. Der Startwert ist {guess}. Berechne den nächsten Näherungswert."
  en: "Heron’s method is used to approximate the square root of {number}, starting from {guess}. Calculate the next value."
  pt: "O método de Herão é usado para aproximar a raiz quadrada de {number}, a partir de {guess}. Calcule o valor seguinte."
fence:
  de: "Ein quadratischer Garten ist {area} groß und wird ringsum eingezäunt.{gated: Für ein Tor bleiben {gate} frei.|} Wie lang ist der Zaun?"
  en: "A square garden has an area of {area}. A fence is built around it.{gated: A gap of {gate} is left for a gate.|} How long is the fence?"
  pt: "Um terreno quadrado de {area} será cercado.{gated: Ficam livres {gate} para um portão.|} Qual é o comprimento da cerca?"
fence_is:
  de: "Der Zaun ist {answer} lang."
  en: "The fence is {answer} long."
  pt: "A cerca tem {answer}."
mistakes:
  neighbour:
    de: Die Zahl ist zu klein, wie die Probe durch Potenzieren zeigt.
    en: The number is too small, as raising it to the power shows.
    pt: O número é pequeno demais, como mostra a potenciação.
  neighbour_above:
    de: Die Zahl ist zu groß, wie die Probe durch Potenzieren zeigt.
    en: The number is too large, as raising it to the power shows.
    pt: O número é grande demais, como mostra a potenciação.
  places:
    de: Die Wurzel bekommt so viele Nachkommastellen wie der Radikand.
    en: The root is given as many decimal places as the number under it.
    pt: A raiz recebe tantas casas decimais quanto o radicando.
  root_of_sum:
    de: Die Wurzel wird aus jedem Summanden einzeln gezogen.
    en: The root of a sum is taken term by term.
    pt: A raiz de uma soma é extraída parcela por parcela.
