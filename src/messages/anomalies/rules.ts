import type { AnomalyCode } from '../../model/results/anomaly.ts'
import type { Text } from '../../model/text.ts'

/** A short title. */
export const anomalyNames: Record<AnomalyCode, Text> = {
  missing_value: { fr: 'Valeur manquante', en: 'Missing value' },
  invalid_value: { fr: 'Valeur illisible', en: 'Invalid value' },
  empty_census: { fr: 'Effectif vide', en: 'Empty census' },
  duplicate_id: { fr: 'Matricule en double', en: 'Duplicate id' },
  in_two_entities: { fr: 'Présent dans deux entités', en: 'In two entities' },
  hired_too_young: { fr: 'Embauche avant 14 ans', en: 'Hired before 14' },
  hired_after_date: { fr: 'Embauche postérieure à la photo', en: 'Hired after the photo' },
  salary_not_positive: { fr: 'Salaire nul ou négatif', en: 'Salary not positive' },
  implausible_age: { fr: 'Âge invraisemblable', en: 'Implausible age' },
  age_outside_table: { fr: 'Âge hors table', en: 'Age outside the table' },
  unknown_entity: { fr: 'Entité sans hypothèses ou sans régime', en: 'Entity without terms' },
  exit_before_hire: { fr: 'Sortie avant l’embauche', en: 'Exit before hire' },
  mixed_currencies: { fr: 'Devises mélangées', en: 'Mixed currencies' },
  implausible_retirement: { fr: 'Retraite invraisemblable', en: 'Implausible retirement' },
  vested_right_deferred: { fr: 'Droit acquis reporté', en: 'Vested right deferred' },
  back_loaded: { fr: 'Barème chargé en fin de carrière', en: 'Back-loaded scale' },
  category_missing: { fr: 'Catégorie manquante', en: 'Category missing' },
  category_near_miss: { fr: 'Catégorie douteuse', en: 'Doubtful category' },
  salary_outlier: { fr: 'Salaire très éloigné des autres', en: 'Salary far from the others' },
  already_left: { fr: 'Salarié déjà sorti', en: 'Already left' },
  past_retirement_age: { fr: 'Âge de la retraite dépassé', en: 'Past retirement age' },
  unused_category: { fr: 'Catégorie sans salarié', en: 'Unused category' },
  corrected: { fr: 'Ligne corrigée', en: 'Row corrected' },
  excluded: { fr: 'Ligne exclue', en: 'Row excluded' },
  birth_date_changed: { fr: 'Date de naissance modifiée', en: 'Birth date changed' },
  sex_changed: { fr: 'Sexe modifié', en: 'Sex changed' },
  service_date_changed: { fr: 'Date d’ancienneté modifiée', en: 'Service date changed' },
  seniority_reset_on_transfer: { fr: 'Ancienneté perdue au transfert', en: 'Seniority reset on transfer' },
  seniority_kept_on_transfer: { fr: 'Ancienneté conservée à tort', en: 'Seniority kept on transfer' },
  unexplained_exit: { fr: 'Sortie inexpliquée', en: 'Unexplained exit' },
  unexplained_entry: { fr: 'Entrée inexpliquée', en: 'Unexplained entry' },
  present_after_exit: { fr: 'Présent après sa sortie', en: 'Present after an exit' },
  probable_id_change: { fr: 'Changement de matricule probable', en: 'Probable change of id' },
  duplicate_movement: { fr: 'Mouvement en double', en: 'Duplicate movement' },
  payment_missing: { fr: 'Indemnité versée non renseignée', en: 'Payment missing' },
  salary_unit_changed: { fr: 'Unité du salaire modifiée', en: 'Salary unit changed' },
  salary_jump: { fr: 'Forte variation de salaire', en: 'Salary jump' },
  unknown_movement: { fr: 'Mouvement d’un matricule inconnu', en: 'Movement of an unknown id' },
  payment_outside_plan: { fr: 'Versement hors régime', en: 'Payment outside the plan' },
  surplus: { fr: 'Régime excédentaire', en: 'Surplus' },
  movements_outside_period: { fr: 'Mouvements hors période', en: 'Movements outside the period' },
  does_not_close: { fr: 'Défaut de bouclage', en: 'Does not close' },
}

/** When each is raised. */
export const anomalyRules: Record<AnomalyCode, Text> = {
  missing_value: { fr: 'Un champ dont le calcul a besoin est vide.', en: 'A field that the calculation needs is empty.' },
  invalid_value: {
    fr: 'Une date, un nombre ou un code est illisible, ou n’existe pas (31/02).',
    en: 'A date, number or code cannot be read, or does not exist (31/02).',
  },
  empty_census: { fr: 'La photo ne contient aucun salarié.', en: 'The photo holds no employee.' },
  duplicate_id: { fr: 'Un matricule figure deux fois dans une même entité.', en: 'An id stands twice in one entity.' },
  in_two_entities: {
    fr: 'Un matricule figure dans deux entités d’une même photo.',
    en: 'An id stands in two entities of one photo.',
  },
  hired_too_young: {
    fr: 'La date d’embauche ou d’ancienneté précède le 14e anniversaire.',
    en: 'The hire or service date is before the 14th birthday.',
  },
  hired_after_date: {
    fr: 'La date d’embauche ou d’ancienneté est postérieure à la date de la photo.',
    en: 'The hire or service date is after the photo’s date.',
  },
  salary_not_positive: { fr: 'Le salaire est nul ou négatif.', en: 'The salary is zero or less.' },
  implausible_age: {
    fr: 'L’âge dépasse 100 ans, comme avec la date par défaut 01/01/1900.',
    en: 'The age is above 100, as with the placeholder 01/01/1900.',
  },
  age_outside_table: {
    fr: 'Il manque à une table de mortalité un âge dont une projection a besoin.',
    en: 'A mortality table lacks an age that a projection needs.',
  },
  unknown_entity: {
    fr: 'Aucune base d’hypothèses ou aucun régime ne s’applique à l’entité.',
    en: 'No basis or no plan applies to the entity.',
  },
  exit_before_hire: { fr: 'La date de sortie précède la date d’embauche.', en: 'The exit date is before the hire date.' },
  mixed_currencies: {
    fr: 'Le salaire médian d’une entité dépasse 50 fois celui d’une autre, après conversion.',
    en: 'One entity’s median salary is above 50 times another’s, after conversion.',
  },
  category_missing: {
    fr: 'Les hypothèses ou le régime varient selon la catégorie, et des salariés n’en ont pas.',
    en: 'The basis or the plan differs by category, and some employees have none.',
  },
  category_near_miss: {
    fr: 'Une catégorie des effectifs ressemble à une catégorie des hypothèses ou du régime, sans être la même.',
    en: 'A category of the census is close to one of the basis or the plan, but not the same.',
  },
  salary_outlier: {
    fr: 'Un salaire isolé vaut plus de 20 fois la médiane de son entité, ou moins du vingtième.',
    en: 'A salary stands alone at over 20 times its entity’s median, or under a twentieth of it.',
  },
  already_left: {
    fr: 'La date de sortie est au plus tard celle de la photo : la ligne est écartée.',
    en: 'The exit date is on or before the photo’s date: the row is left out.',
  },
  implausible_retirement: {
    fr: 'L’âge ou la date de retraite du fichier précède l’embauche, ou dépasse 100 ans.',
    en: 'The census’s retirement age or date comes before the hire, or after the age of 100.',
  },
  vested_right_deferred: {
    fr: 'L’attribution IFRIC 2021 reporte sur l’avenir un droit que le salarié toucherait en démissionnant aujourd’hui.',
    en: 'The IFRIC 2021 attribution pushes into the future a right that the employee would be paid on resigning today.',
  },
  back_loaded: {
    fr: 'Sous l’attribution « formula », une tranche rapporte plus de 1,25 fois une tranche antérieure.',
    en: 'Under the “formula” attribution, a band earns more than 1.25 times an earlier one.',
  },
  past_retirement_age: {
    fr: 'Le salarié a dépassé l’âge de départ à la retraite.',
    en: 'The employee is older than the retirement age.',
  },
  unused_category: {
    fr: 'Une catégorie de la base d’hypothèses ou du régime ne correspond à aucun salarié.',
    en: 'A category of the basis or the plan matches no employee.',
  },
  corrected: {
    fr: 'Les réglages du fichier corrigent la ligne, avec un motif.',
    en: 'The file’s settings correct the row, with a reason.',
  },
  excluded: {
    fr: 'Les réglages du fichier excluent la ligne, avec un motif.',
    en: 'The file’s settings exclude the row, with a reason.',
  },
  birth_date_changed: {
    fr: 'La date de naissance d’un matricule diffère d’une photo à l’autre.',
    en: 'An id’s birth date differs between two photos.',
  },
  sex_changed: { fr: 'Le sexe d’un matricule diffère d’une photo à l’autre.', en: 'An id’s sex differs between two photos.' },
  service_date_changed: {
    fr: 'La date d’ancienneté change dans une même entité, sans réembauche.',
    en: 'The service date changes within one entity, and it is no rehire.',
  },
  seniority_reset_on_transfer: {
    fr: 'Un transfert reprend l’ancienneté, mais la date d’ancienneté change.',
    en: 'A transfer’s service is portable, yet the service date changes.',
  },
  seniority_kept_on_transfer: {
    fr: 'Un transfert ne reprend pas l’ancienneté, mais la date d’ancienneté est hors de la période.',
    en: 'A transfer’s service is not portable, yet the service date is not in the period.',
  },
  unexplained_exit: {
    fr: 'Un salarié disparaît d’une photo à la suivante, sans mouvement de sortie.',
    en: 'An employee is gone from one photo to the next, with no exit movement.',
  },
  unexplained_entry: {
    fr: 'Un salarié apparaît, alors qu’il était déjà embauché à la photo précédente.',
    en: 'An employee appears, though already hired at the previous photo.',
  },
  present_after_exit: {
    fr: 'Un salarié figure encore après un décès, ou après une sortie sans réembauche ni transfert.',
    en: 'An employee is still listed after a death, or after an exit that is no rehire or transfer.',
  },
  probable_id_change: {
    fr: 'Une sortie et une entrée inexpliquées ont mêmes date de naissance, sexe et date d’ancienneté.',
    en: 'An unexplained exit and entry share birth date, sex and service date.',
  },
  duplicate_movement: {
    fr: 'Deux mouvements ont mêmes matricule, date et nature.',
    en: 'Two movements have the same id, date and kind.',
  },
  payment_missing: {
    fr: 'Une sortie couverte par le régime, ou sans motif, n’a pas de montant versé ; 0 vaut réponse.',
    en: 'An exit that the plan pays for, or of no stated cause, has no amount paid; 0 is a statement.',
  },
  salary_unit_changed: {
    fr: 'Le salaire est multiplié ou divisé par plus de 8.',
    en: 'The salary is multiplied or divided by more than 8.',
  },
  salary_jump: {
    fr: 'Le salaire est multiplié par plus de 1,5 ou par moins de 0,8.',
    en: 'The salary is multiplied by more than 1.5 or less than 0.8.',
  },
  unknown_movement: {
    fr: 'Un mouvement concerne un matricule absent des deux photos, qui n’est pas entré puis sorti sur la période.',
    en: 'A movement’s id is in neither photo, and was not both hired and gone within the period.',
  },
  payment_outside_plan: {
    fr: 'Un versement a une cause pour laquelle le régime d’ouverture ne prévoit aucune prestation.',
    en: 'A payment has a cause for which the opening plan has no benefit.',
  },
  surplus: {
    fr: 'Les actifs du régime d’une entité dépassent son engagement.',
    en: 'An entity’s plan assets exceed its obligation.',
  },
  movements_outside_period: {
    fr: 'Des mouvements datent au plus tard de la première photo, ou d’après la dernière : ils sont écartés.',
    en: 'Some movements are dated on or before the first photo, or after the last: they are left out.',
  },
  does_not_close: {
    fr: 'Les lignes d’une entité ne mènent pas à son engagement de clôture, évalué séparément.',
    en: 'An entity’s lines do not add up to its closing obligation, valued on its own.',
  },
}
