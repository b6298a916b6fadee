solve:
  de: "Löse {parts:die Gleichung|die Gleichungen}."
  en: "Solve {parts:the|each} equation."
  pt: "Resolva {parts:a equação|as equações}."
match:
  de: Ordne jeder Gleichung ihre Lösungen zu.
  en: Match each equation with its solutions.
  pt: Associe cada equação às suas soluções.
no_solution:
  de: keine Lösung
  en: no real solution
  pt: nenhuma solução real
solved_by:
  de: "Löst man {prompt}, so erhält man: {claimed}."
  en: "Solving {prompt} gives {claimed}."
  pt: "Resolvendo {prompt}, obtém-se {claimed}."
set_up:
  de: Passende Gleichung, auch in gleichwertiger Form
  en: An equation that fits, in any equivalent form
  pt: Equação adequada, em qualquer forma equivalente
unaided:
  de: "{text} Stelle eine Gleichung auf und löse sie."
  en: "{text} Write an equation and solve it."
  pt: "{text} Escreva uma equação e resolva-a."
into_other:
  de: "Einsetzen in die andere Gleichung:"
  en: "Substitute into the other equation:"
  pt: "Substituindo na outra equação:"
put_back:
  de: "Einsetzen des gefundenen Werts:"
  en: "Substitute the value found:"
  pt: "Substituindo o valor encontrado:"
scaled:
  de: "Passend multiplizieren:"
  en: "Multiply to match the coefficients:"
  pt: "Multiplicando para igualar os coeficientes:"
added:
  de: "Gleichungen addieren:"
  en: "Add the equations:"
  pt: "Somando as equações:"
subtracted:
  de: "Gleichungen subtrahieren:"
  en: "Subtract the equations:"
  pt: "Subtraindo as equações:"
equated:
  de: "Gleichsetzen:"
  en: "Set the right sides equal:"
  pt: "Igualando as expressões:"
only_positive:
  de: Nur die positive Lösung passt zur Aufgabe.
  en: Only the positive solution makes sense here.
  pt: Só a solução positiva faz sentido no problema.
mistakes:
  first_term_only:
    de: Nur das erste Glied in der Klammer wird multipliziert.
    en: Only the first term in the parentheses is multiplied.
    en-GB: Only the first term in the brackets is multiplied.
    pt: Só o primeiro termo dos parênteses é multiplicado.
  number_sign:
    de: Ein Glied wechselt die Seite, behält aber sein Vorzeichen.
    en: A term is moved to the other side but keeps its sign.
    pt: Um termo muda de membro, mas mantém o sinal.
  one_side:
    de: Nur eine Seite der Gleichung wird vollständig multipliziert.
    en: Only one side of the equation is fully multiplied.
    pt: Só um membro da equação é multiplicado por completo.
  swapped:
    de: Die Werte von $x$ und $y$ sind vertauscht.
    en: The values of $x$ and $y$ are swapped.
    pt: Os valores de $x$ e $y$ estão trocados.
  signs:
    de: Die Vorzeichen der Lösungen sind falsch.
    en: The solutions have the wrong signs.
    pt: As soluções estão com os sinais trocados.
  one_sign:
    de: Ein Vorzeichen ist falsch.
    en: One sign is wrong.
    pt: Um sinal está errado.
  negative_lost:
    de: Beim Wurzelziehen wird die Lösung mit dem Minuszeichen vergessen.
    en: The negative root is forgotten.
    pt: A raiz negativa é esquecida.
  no_root:
    de: Die Wurzel wird nicht gezogen.
    en: The root is not taken.
    pt: A raiz não é extraída.
  extraneous:
    de: Es wird nicht geprüft, ob jeder gefundene Wert die Ausgangsgleichung erfüllt.
    en: The values found are not checked in the original equation.
    pt: Os valores encontrados não são verificados na equação original.
  direction:
    de: Das Ungleichheitszeichen zeigt in die falsche Richtung.
    en: The inequality sign points the wrong way.
    pt: O sinal da desigualdade está invertido.
  boundary:
    de: Es ist falsch entschieden, ob der Randwert dazugehört.
    en: The boundary value is wrongly included or left out.
    pt: O valor extremo é incluído ou excluído por engano.
  both_wrong:
    de: Richtung und Randwert sind beide falsch gelesen.
    en: Both the direction and the boundary are misread.
    pt: O sentido e o extremo são ambos mal interpretados.
ray:
  de: "{closed:Ausgefüllter|Leerer} Kreis bei {bound}, Strahl nach {upward:rechts|links}."
  en: "{closed:A closed|An open} circle at {bound}, with a ray to the {upward:right|left}."
  pt: "Bolinha {closed:fechada|aberta} em {bound}, com semirreta para a {upward:direita|esquerda}."
