# Model-translated. The English file of this name says what each message is for.

## Beside the cards


marks-scale = 50 mm. Falls nicht: mit 100 % drucken, nicht „an Seite anpassen“.

## The sheet that measures a printer's offset


calibration-name = Kalibrierung
calibration-front = Wo landen deine Rückseiten?
calibration-print-long = Drucke dieses Blatt mit 100 %, beidseitig, über die lange Kante gewendet.
calibration-print-short = Drucke dieses Blatt mit 100 %, beidseitig, über die kurze Kante gewendet.
calibration-turn = Dreh es auf die Seite mit den zwei Linealen und halte es gegen das Licht.
calibration-read = Die langen Linien unten scheinen durch. Lies jedes Lineal dort ab, wo eine Linie es kreuzt.
calibration-back = Lies X ab, dann Y
calibration-example = Kreuzt die senkrechte Linie X bei 1,5 und die waagerechte Y bei −1, so drucke deine Karten mit { $flag } oder schreibe { $setting } in { $file }.
