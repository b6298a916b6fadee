title:
  de: Potenzen und Quadratzahlen
  en: Powers, squares and cubes
  pt: Potenciação
subject: math
concepts: [powers, square_numbers]
grades: [4, 10]
codes: [6.EE.A.1, 8.EE.A.2, BY-GYM-M5-3.1-6, BY-GYM-M6-1.4-2, EF06MA11, EF08MA01, ENG-Y5-MD-8, ENG-Y5-MD-9, ENG-KS3-N-7]
---
as_power:
  de: Schreibe als Potenz.
  en: Write as a power.
  pt: Escreva na forma de potência.
squares:
  de: Welche dieser Zahlen sind Quadratzahlen?
  en: Which of these are square numbers?
  pt: Quais destes números são quadrados perfeitos?
square_is:
  de: Eine Quadratzahl ist das Produkt einer ganzen Zahl mit sich selbst.
  en: A square number is a whole number multiplied by itself.
  pt: Um quadrado perfeito é o produto de um número inteiro por ele mesmo.
tiles:
  text:
    de: "{who} hat {have} quadratische Plättchen und legt ein volles Quadrat mit {side} Plättchen an jeder Seite. Wie viele Plättchen bleiben übrig?"
    en: "{who} has {have} square tiles and makes a solid square with {side} tiles along each side. How many tiles are left?"
    pt: "{who} tem {have} peças quadradas e monta um quadrado cheio com {side} peças em cada lado. Quantas peças sobram?"
  answer:
    de: "Es bleiben {answer} Plättchen übrig."
    en: "{answer} tiles are left."
    pt: "Sobram {answer} peças."
blocks:
  text:
    de: "{who} hat {have} kleine Würfel und baut einen vollen großen Würfel mit {side} Würfeln an jeder Kante. Wie viele kleine Würfel bleiben übrig?"
    en: "{who} has {have} small cubes and builds a large solid cube with {side} cubes along each edge. How many small cubes are left?"
    pt: "{who} tem {have} cubinhos e monta um cubo maciço com {side} cubinhos em cada aresta. Quantos cubinhos sobram?"
  answer:
    de: "Es bleiben {answer} Würfel übrig."
    en: "{answer} cubes are left."
    pt: "Sobram {answer} cubinhos."
next_square:
  de: "{who} hat aus {have} Plättchen ein volles Quadrat gelegt. Wie viele Plättchen braucht {who:er|sie} zusätzlich für das nächstgrößere Quadrat?"
  en: "{who} has made a solid square from {have} tiles. How many more tiles does {who:he|she} need for the next larger square?"
  pt: "{who} montou um quadrado cheio com {have} peças. De quantas peças a mais {who:ele|ela} precisa para o próximo quadrado?"
needs:
  de: "{who} braucht noch {answer} Plättchen."
  en: "{who} needs {answer} more tiles."
  pt: "{who} precisa de mais {answer} peças."
mistakes:
  top_only:
    de: Nur der Zähler wird potenziert.
    en: Only the numerator is raised to the power.
    pt: Só o numerador é elevado à potência.
  places:
    de: Das Ergebnis hat eine Nachkommastelle zu wenig.
    en: The result has one decimal place too few.
    pt: Falta uma casa decimal no resultado.
  doubled:
    de: Verdoppeln wird mit Quadrieren verwechselt.
    en: Doubling is confused with squaring.
    pt: Confunde-se o dobro com o quadrado.
  neighbours:
    de: Die Zahl ist das Produkt zweier Nachbarzahlen, nicht zweier gleicher Zahlen.
    en: The number is the product of two consecutive numbers, not of two equal ones.
    pt: O número é o produto de dois números consecutivos, e não de dois iguais.
