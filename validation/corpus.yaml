format: 1
name: Exemples d’Etalon
date_order: dmy
