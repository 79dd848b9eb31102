# Méthode
- id: MET-01
  text: L’engagement est évalué selon la méthode des unités de crédit projetées.
  reference: IAS 19 §66-69
- id: MET-02
  text: >-
    Le coût des services rendus et le coût financier de l’exercice suivant découlent de la même projection que
    l’engagement.
  reference:
    - IAS 19 §68
    - IAS 19 §123
- id: MET-03
  text: L’âge et l’ancienneté sont calculés au jour près, et ne sont arrondis que si la base le demande.
  reference: IAS 19 §66-69

# Conventions de calcul
- id: CNV-01
  text: L’âge et l’ancienneté sont mesurés selon le décompte que la base retient.
  reference: IAS 19 §66-69
- id: CNV-02
  text: Les pas de la projection, la date des sorties et le concours des risques suivent les conventions de la base.
  reference: IAS 19 §66-69
- id: CNV-03
  text: Les augmentations de salaire tombent aux dates que la base retient.
  reference: IAS 19 §66-69
- id: CNV-04
  text: Le coût des services et le coût financier suivent les conventions de la base.
  reference: IAS 19 §123

# Hypothèses
- id: HYP-01
  text: La survie suit la table de mortalité retenue pour le salarié, avec son décalage d’âge et son coefficient.
  reference:
    - IAS 19 §75-76
    - Code CIMA art. 338
- id: HYP-02
  text: La rotation du personnel s’applique par âge ou par ancienneté.
  reference: IAS 19 §75-76
- id: HYP-03
  text: Chaque prestation est actualisée au taux de son échéance.
  reference: IAS 19 §83
- id: HYP-04
  text: Le salaire est projeté jusqu’à la date de sortie.
  reference: IAS 19 §75-76
- id: HYP-05
  text: Le départ a lieu à l’âge de la retraite retenu, ou sur-le-champ si cet âge est dépassé.
  reference: IAS 19 §75-76
- id: HYP-06
  text: Une catégorie de personnel peut avoir ses propres hypothèses et son propre barème.
  reference: IAS 19 §75-76
- id: HYP-07
  text: Les charges patronales dues sur l’indemnité font partie de l’engagement.
  reference: IAS 19 §66-69
- id: HYP-08
  text: Les hypothèses sont objectives, mutuellement compatibles et adaptées à l’entreprise.
  reference:
    - IAS 19 §75-76
    - ISA 540
  untestable:
    reason: >-
      Cela relève du jugement de l’actuaire. Un scénario montre qu’une hypothèse est bien appliquée, non qu’elle est
      bien choisie.
    impact: major
- id: HYP-09
  text: Les tables CIMA intégrées sont conformes à l’annexe officielle.
  reference: Code CIMA art. 338
  untestable:
    reason: >-
      Deux copies de praticiens concordent à tous les âges, mais les tables n’ont pas été rapprochées de l’annexe
      officielle.
    impact: minor
- id: HYP-10
  text: Les licenciements peuvent avoir leur propre taux et leur propre indemnité.
  reference: IAS 19 §75-76
- id: HYP-11
  text: Les plafonds, les seuils et les forfaits sont indexés jusqu’à la date de sortie.
  reference: IAS 19 §75-76

# Régimes
- id: REG-01
  text: Dans un barème par tranches, chaque année de service est rémunérée au taux de sa tranche.
  reference: IAS 19 §70-74
- id: REG-02
  text: Dans un barème par paliers, l’indemnité est celle du plus haut palier atteint.
  reference: IAS 19 §70-74
- id: REG-03
  text: "L’ancienneté est décomptée comme le régime le prévoit : exacte, en mois ou en années révolus, ou à l’année la plus proche."
  reference: IAS 19 §70-74
- id: REG-04
  text: Entre plusieurs barèmes applicables, le plus favorable au salarié est retenu.
  reference: IAS 19 §70-74
- id: REG-05
  text: L’ancienneté minimale, le plancher, le plafond et la majoration du régime sont respectés.
  reference:
    - IAS 19 §70-74
    - IAS 19 §72
- id: REG-06
  text: Les indemnités dues au décès et à la démission sont évaluées avec celle de la retraite.
  reference: IAS 19 §70-74
- id: REG-07
  text: Chaque barème intégré donne les montants de la source dont il est tiré.
  reference: IAS 19 §70-74
- id: REG-08
  text: Le barème retenu est celui de la convention en vigueur dans l’entreprise.
  reference: ISA 500
  untestable:
    reason: >-
      Seule la lecture des textes applicables l’établit. Plusieurs barèmes intégrés viennent de sources secondaires.
    impact: major
- id: REG-09
  text: Le salaire de départ comprend la prime d’ancienneté alors atteinte.
  reference: IAS 19 §70-74
- id: REG-10
  text: L’indemnité d’un temps partiel peut suivre le taux d’activité moyen de sa carrière.
  reference: IAS 19 §70-74
- id: REG-11
  text: Plusieurs barèmes peuvent s’additionner.
  reference: IAS 19 §70-74
- id: REG-12
  text: Les plafonds en montant et les forfaits du régime sont respectés.
  reference: IAS 19 §70-74
- id: REG-13
  text: Une médaille du travail est évaluée à sa date, pour qui est encore présent.
  reference: IAS 19 §153-156

# Rattachement des droits
- id: RAT-01
  text: Les droits peuvent être rattachés linéairement à toute la carrière.
  reference:
    - IAS 19 §70-74
    - ANC recommandation 2013-02, modifiée le 5 novembre 2021
- id: RAT-02
  text: Les droits peuvent être rattachés aux seules dernières années de service nécessaires pour les obtenir.
  reference: IFRIC agenda decision on IAS 19, 2021
- id: RAT-03
  text: Les droits peuvent être rattachés aux premières années, jusqu’à ce que le service cesse d’en procurer.
  reference: IAS 19 §73
- id: RAT-04
  text: Les droits peuvent être rattachés selon la formule du régime.
  reference: IAS 19 §70
- id: RAT-05
  text: La décision de l’IFRIC n’est pas appliquée à un droit que la démission ne fait pas perdre.
  reference: IFRIC agenda decision on IAS 19, 2021
- id: RAT-06
  text: Une formule qui favorise nettement les dernières années est signalée.
  reference: IAS 19 §70

# Données
- id: DON-01
  text: Un salaire annuel est ramené au mois avant d’être appliqué au barème.
  reference: ISAP 1 §2.5
- id: DON-02
  text: Les droits courent depuis la date d’ancienneté, quand elle diffère de la date d’embauche.
  reference: IAS 19 §70-74
- id: DON-03
  text: Aucun total n’est produit si une donnée nécessaire est absente ou illisible.
  reference:
    - ISAP 1 §2.5
    - ASOP 23
- id: DON-04
  text: L’effectif n’est pas vide, et chaque salarié n’y figure qu’une fois.
  reference:
    - ISAP 1 §2.5
    - ASOP 23
- id: DON-05
  text: Les dates de naissance, d’embauche et de sortie sont vraisemblables et cohérentes entre elles.
  reference:
    - ISAP 1 §2.5
    - ASOP 23
- id: DON-06
  text: Les salaires sont positifs, et deux monnaies ne sont pas additionnées sans conversion.
  reference:
    - ISAP 1 §2.5
    - ASOP 23
- id: DON-07
  text: Toute ligne corrigée, exclue ou écartée comme déjà sortie est signalée à côté du résultat.
  reference:
    - ISAP 1 §2.5
    - ISA 230
- id: DON-08
  text: Chaque salarié relève d’un régime, d’une base et d’une table qui couvre ses âges.
  reference:
    - IAS 19 §75-76
    - ISAP 1 §2.10
- id: DON-09
  text: Le fichier du personnel est exhaustif et fidèle à la paie.
  reference:
    - ISAP 1 §2.5
    - ISA 500
  untestable:
    reason: >-
      Un salarié absent de tous les fichiers ne laisse aucune trace. Il faut rapprocher l’effectif et la masse
      salariale du livre de paie.
    impact: major

# Groupe
- id: GRP-01
  text: Chaque entité est évaluée avec ses hypothèses et son régime, puis convertie dans la monnaie du groupe.
  reference: IAS 19 §140-141
- id: GRP-02
  text: Les effectifs de chaque entité se raccordent d’une clôture à la suivante.
  reference:
    - IAS 19 §140-141
    - ISAP 1 §2.5
- id: GRP-03
  text: Un salarié muté est suivi d’une entité à l’autre, même sous un nouveau matricule.
  reference:
    - IAS 19 §140-141
    - ISAP 1 §2.5

# Rapprochement de deux clôtures
- id: RAP-01
  text: >-
    Le matricule, la date de naissance, le sexe et la date d’ancienneté d’un salarié ne changent pas sans explication.
  reference: ISAP 1 §2.5
- id: RAP-02
  text: À la mutation, l’ancienneté est conservée si l’accord le prévoit, et repart de zéro sinon.
  reference:
    - IAS 19 §70-74
    - ISAP 1 §2.5
- id: RAP-03
  text: Chaque entrée et chaque sortie est expliquée, une seule fois.
  reference:
    - IAS 19 §140-141
    - ISAP 1 §2.5
- id: RAP-04
  text: Toute sortie qui ouvre droit à une indemnité indique le montant versé.
  reference: IAS 19 §140-141
- id: RAP-05
  text: Un salaire qui change d’unité est refusé, et une forte variation est signalée.
  reference: ISAP 1 §2.5
- id: RAP-06
  text: Un écart ne peut être accepté qu’avec un motif, qui reste visible et ne couvre que ce qu’il désigne.
  reference:
    - ISAP 1 §2.5
    - ISA 230

# Variation de l’engagement
- id: VAR-01
  text: Dans chaque entité, les lignes de la variation mènent de l’engagement d’ouverture à celui de clôture.
  reference: IAS 19 §140-141
- id: VAR-02
  text: Les écarts d’expérience sont mesurés aux hypothèses d’ouverture.
  reference: IAS 19 §128
- id: VAR-03
  text: L’effet des hypothèses démographiques est distingué de celui des hypothèses financières.
  reference:
    - IAS 19 §140-141
    - IAS 19 §128
- id: VAR-04
  text: L’effet d’une modification du régime est isolé en coût des services passés.
  reference: IAS 19 §99-103
- id: VAR-05
  text: Les prestations versées, charges comprises, viennent en diminution de l’engagement.
  reference: IAS 19 §140-141
- id: VAR-06
  text: >-
    Une mutation avec reprise d’ancienneté déplace l’engagement sans changer le total ; sans reprise, c’est une sortie
    et une entrée.
  reference: IAS 19 §140-141
- id: VAR-07
  text: La charge en résultat est séparée des réévaluations.
  reference: IAS 19 §120
- id: VAR-08
  text: Une variation qui ne boucle pas est refusée.
  reference: IAS 19 §140-141
  untestable:
    reason: >-
      L’anomalie does_not_close protège d’un défaut du moteur, et aucune donnée ne peut la provoquer. Le corpus montre
      seulement qu’elle ne se déclenche pas à tort.
    impact: minor
- id: VAR-09
  text: Les réductions de régime, les cessions et les acquisitions ont chacune leur ligne.
  reference: IAS 19 §140-141
- id: VAR-10
  text: Un changement de rattachement ou d’âge de départ est classé comme le scénario l’indique.
  reference: IAS 19 §99-103
- id: VAR-11
  text: Un versement que le régime ne prévoit pas ne passe pas d’office en prestations payées.
  reference: IAS 19 §140-141
- id: VAR-12
  text: Les réévaluations des médailles du travail passent en résultat.
  reference: IAS 19 §153-156
- id: VAR-13
  text: Les actifs du régime viennent en diminution de l’engagement, et un excédent est signalé.
  reference: IAS 19 §123-125

# Annexe
- id: ANX-01
  text: La sensibilité de l’engagement est donnée pour chaque hypothèse importante.
  reference: IAS 19 §145
- id: ANX-02
  text: La duration et l’échéancier des prestations sont donnés.
  reference: IAS 19 §147
- id: ANX-03
  text: L’engagement est ventilé par catégorie de personnel.
  reference: IAS 19 §137
- id: ANX-04
  text: Les sorties et les augmentations de l’exercice sont comparées aux hypothèses d’ouverture.
  reference: IAS 19 §75-76

# Stabilité des résultats
- id: NRG-01
  text: Sur des effectifs complets, aucun résultat ne change sans une approbation motivée.
  reference:
    - ISAP 1 §2.10
    - ASOP 56 §3.6
- id: NRG-02
  text: Sur un effectif complet, les résultats individuels concordent avec un second calcul.
  reference:
    - ISA 500
    - ASOP 56 §3.6
