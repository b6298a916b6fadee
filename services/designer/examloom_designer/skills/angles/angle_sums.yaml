title: {de: Winkelsummen, en: Angles in triangles and quadrilaterals, pt: Soma dos ângulos internos}
subject: math
concepts: [angle_sums]
grades: [5, 12]
codes: [8.G.A.5, HSG-CO.C.10, EF07MA24, BY-GYM-M7-2.2-2, BY-GYM-M7-2.2-4, ENG-Y6-PS-3, ENG-KS3-G-12]
---
bisects:
  de: Die Strecke $segment(CD)$ halbiert den Winkel bei $C$.
  en: The segment $segment(CD)$ bisects the angle at $C$.
  pt: O segmento $segment(CD)$ é bissetriz do ângulo em $C$.
halves: {de: "Winkelhalbierende:", en: "The angle is bisected:", pt: "A bissetriz divide o ângulo ao meio:"}
exists:
  de: Es gibt ein Dreieck mit den Winkeln {a}, {b} und {c}.
  en: A triangle can have angles of {a}, {b} and {c}.
  pt: Existe um triângulo com ângulos de {a}, {b} e {c}.
riddle:
  de: In einem Dreieck misst ein Winkel {known}. Von den beiden anderen ist einer {factor}-mal so groß wie der andere. Berechne beide. Nenne den kleineren zuerst.
  en: One angle of a triangle is {known}. Of the remaining angles, one is {factor} times as large as the other. Find both, the smaller one first.
  pt: Um ângulo de um triângulo mede {known}. Dos ângulos restantes, um mede {factor} vezes o outro. Calcule os dois, começando pelo menor.
shares: {de: "Das sind {count} gleiche Teile:", en: "This makes {count} equal shares:", pt: "São {count} partes iguais:"}
proof:
  given:
    de: Die Gerade $g$ geht durch $C$ und ist parallel zu $segment(AB)$.
    en: Line $g$ passes through $C$ and is parallel to $segment(AB)$.
    pt: A reta $g$ passa por $C$ e é paralela a $segment(AB)$.
  ask:
    de: Folgt daraus, dass die Innenwinkel des Dreiecks zusammen 180° ergeben? Begründe mit der Figur, ohne zu messen.
    en: Does it follow that the interior angles of the triangle add up to 180°? Use the diagram to explain, without measuring.
    pt: Pode-se concluir que os ângulos internos do triângulo somam 180°? Justifique com a figura, sem medir.
  answer:
    de: Ja, denn die drei Winkel bei C sind so groß wie die Innenwinkel und bilden einen gestreckten Winkel.
    en: Yes, because the three angles at C equal the interior angles and make a straight line.
    pt: Sim, pois os três ângulos em C são congruentes aos ângulos internos e formam um ângulo raso.
  alternate:
    de: δ und α sind Wechselwinkel an Parallelen, also gleich groß; ebenso ε und β.
    en: δ and α are alternate angles at parallel lines, so they are equal; so are ε and β.
    pt: δ e α são alternos internos, logo congruentes; o mesmo vale para ε e β.
  straight:
    de: δ, γ und ε bilden zusammen einen gestreckten Winkel.
    en: δ, γ and ε together make a straight line.
    pt: δ, γ e ε formam, juntos, um ângulo raso.
  together:
    de: Also ergeben auch α, β und γ zusammen 180°.
    en: So α, β and γ also add up to 180°.
    pt: Portanto, α, β e γ também somam 180°.
