title:
  de: Rechnen mit Polynomen
  en: Operations with polynomials
  pt: Operações com polinômios
subject: math
concepts: [polynomials]
grades: [8, 12]
codes: [HSA-APR.A.1, HSA-APR.B.2, HSA-APR.D.6]
---
divide:
  de: Führe die Polynomdivision aus.
  en: Use long division to find the quotient.
  pt: Efetue a divisão de polinômios.
next_term:
  de: "Glied des Quotienten: {part}. Es bleibt:"
  en: "Term of the quotient: {part}. This leaves:"
  pt: "Termo do quociente: {part}. Resta:"
degree:
  de: "Welchen Grad hat das Polynom {whole}?"
  en: "What is the degree of {whole}?"
  pt: "Qual é o grau do polinômio {whole}?"
highest:
  de: Der Grad ist der größte Exponent von $x$.
  en: The degree is the highest exponent of $x$.
  en-GB: The degree is the highest index of $x$.
  pt: O grau é o maior expoente de $x$.
remainder:
  de: "Welcher Rest bleibt, wenn man {whole} durch {divisor} teilt? Bestimme ihn ohne Polynomdivision."
  en: "What is the remainder when {whole} is divided by {divisor}? Find it without dividing."
  pt: "Qual é o resto da divisão de {whole} por {divisor}? Determine-o sem efetuar a divisão."
theorem:
  de: "Der Rest ist der Wert des Polynoms an der Stelle {root}:"
  en: "The remainder is the value of the polynomial at {root}:"
  pt: "O resto é o valor do polinômio em {root}:"
parameter:
  de: "Für welchen Wert von $k$ ist {whole} ohne Rest durch {divisor} teilbar? Begründe."
  en: "For which value of $k$ is {divisor} a factor of {whole}? Explain."
  pt: "Para qual valor de $k$ o polinômio {whole} é divisível por {divisor}? Justifique."
mistakes:
  operation:
    de: Addition und Subtraktion werden verwechselt.
    en: Adding and subtracting are confused.
    pt: Confundem-se adição e subtração.
  first_written:
    de: Es wird nicht der größte Exponent genommen.
    en: The exponent chosen is not the highest.
    en-GB: The index chosen is not the highest.
    pt: O expoente escolhido não é o maior.
  coefficient:
    de: Ein Koeffizient wird für den Grad gehalten.
    en: A coefficient is taken for the degree.
    pt: Um coeficiente é tomado como grau.
