measures:
  mass: {de: die Masse, en: the mass, pt: a massa}
  amount: {de: die Stoffmenge, en: the amount of substance, pt: a quantidade de matéria}
  molar_mass: {de: die molare Masse, en: the molar mass, pt: a massa molar}
