title: {de: Anzahl der Lösungen, en: Number of solutions, pt: Número de soluções}
subject: math
concepts: [linear_equations]
grades: [7, 9]
codes: [8.EE.C.7a, HSA-REI.B.3, BY-GYM-M7-3-2]
---
how_many:
  de: "Wie viele Lösungen hat {parts:die Gleichung|die jeweilige Gleichung}?"
  en: "How many solutions does {parts:the|each} equation have?"
  pt: "Quantas soluções tem {parts:a|cada} equação?"
sort:
  de: Wie viele Lösungen hat die jeweilige Gleichung? Kreuze an.
  en: How many solutions does each equation have? Mark one box in each row.
  pt: Quantas soluções tem cada equação? Marque uma opção em cada linha.
has:
  de: Die Gleichung {prompt} hat {claimed}.
  en: The equation {prompt} has {claimed}.
  pt: "Para a equação {prompt}, a resposta é: {claimed}."
one: {de: genau eine Lösung, en: exactly one solution, pt: uma única solução}
none: {de: keine Lösung, en: no solution, pt: nenhuma solução}
all: {de: unendlich viele Lösungen, en: infinitely many solutions, pt: infinitas soluções}
because:
  one:
    de: Nur diese Zahl erfüllt die Gleichung.
    en: Only this number satisfies the equation.
    pt: Só esse número satisfaz a equação.
  none:
    de: Diese Aussage ist falsch, egal welchen Wert $x$ hat.
    en: This is false whatever the value of $x$.
    pt: Essa igualdade é falsa para qualquer valor de $x$.
  all:
    de: Diese Aussage ist wahr, egal welchen Wert $x$ hat.
    en: This is true whatever the value of $x$.
    pt: Essa igualdade é verdadeira para qualquer valor de $x$.
choose_k:
  de: Für welche Zahl $k$ hat die Gleichung {equation} {kind}? Begründe deine Wahl.
  en: For which number $k$ does the equation {equation} have {kind}? Explain your choice.
  pt: Para qual número $k$ a equação {equation} {every:tem infinitas soluções|não tem solução}? Justifique sua escolha.
expanded: {de: Linke Seite ausmultipliziert, en: Expands the left side, pt: Aplica a distributiva}
condition: {de: Bedingung für $k$ erklärt, en: Explains the condition on $k$, pt: Explica a condição para $k$}
same_sides:
  de: Auf beiden Seiten muss derselbe Term stehen.
  en: Both sides must be the same expression.
  pt: Os dois membros precisam ser a mesma expressão.
same_slopes:
  de: Die Terme mit $x$ müssen sich aufheben, sodass eine falsche Aussage übrig bleibt.
  en: The $x$-terms must cancel, leaving a false statement.
  pt: Os termos com $x$ precisam se cancelar, restando uma igualdade falsa.
mistakes:
  none_as_one: &assumes_one
    de: Es wird angenommen, dass jede Gleichung genau eine Lösung hat.
    en: It is assumed that every equation has exactly one solution.
    pt: Supõe-se que toda equação tem uma única solução.
  all_as_one: *assumes_one
  none_as_all:
    de: Dass $x$ wegfällt, wird als „jede Zahl passt“ gedeutet, obwohl die Aussage falsch ist.
    en: That $x$ cancels is taken to mean that any number works, though what remains is false.
    pt: Como $x$ se cancela, conclui-se que qualquer número serve, mas o que resta é falso.
  all_as_none:
    de: Dass $x$ wegfällt, wird als „keine Zahl passt“ gedeutet, obwohl die Aussage wahr ist.
    en: That $x$ cancels is taken to mean that no number works, though what remains is true.
    pt: Como $x$ se cancela, conclui-se que nenhum número serve, mas o que resta é verdadeiro.
  one_as_none: &assumes_cancelling
    de: Es wird übersehen, dass die Faktoren vor $x$ verschieden sind und $x$ nicht wegfällt.
    en: It is overlooked that the coefficients differ, so $x$ does not cancel.
    pt: Não se percebe que os coeficientes são diferentes e que $x$ não se cancela.
  one_as_all: *assumes_cancelling
  not_expanded:
    de: Der Faktor vor der Klammer wird nicht berücksichtigt.
    en: The factor in front is ignored.
    pt: O fator antes dos parênteses é ignorado.
