# Model-translated. The English file of this name says what each message is for.

## Beside the cards


marks-scale = 50 mm. Sinon, imprimez à 100 %, sans « ajuster à la page ».

## The sheet that measures a printer's offset


calibration-name = Calibrage
calibration-front = Où tombent vos versos ?
calibration-print-long = Imprimez cette feuille à 100 %, recto verso, retournée sur le bord long.
calibration-print-short = Imprimez cette feuille à 100 %, recto verso, retournée sur le bord court.
calibration-turn = Tournez-la du côté des deux règles et tenez-la devant une lampe.
calibration-read = Les longs traits ci-dessous se voient par transparence. Lisez chaque règle là où un trait la croise.
calibration-back = Lisez X, puis Y
calibration-example = Si le trait vertical croise X à 1,5 et le trait horizontal Y à −1, imprimez vos cartes avec { $flag }, ou écrivez { $setting } dans { $file }.
