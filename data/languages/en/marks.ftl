## Beside the cards


marks-scale = 50 mm. If it is not, print at 100% and not “fit to page”.

## The sheet that measures a printer's offset


calibration-name = Calibration
calibration-front = Where do your backs land?
calibration-print-long = Print this sheet at 100%, on both sides, flipping on the long edge.
calibration-print-short = Print this sheet at 100%, on both sides, flipping on the short edge.
calibration-turn = Turn it to the side with the two rulers, and hold it up to a light.
calibration-read = The long lines below show through. Read each ruler where a line crosses it.
calibration-back = Read X, then Y
calibration-example = If the upright line crosses X at 1.5 and the level line crosses Y at −1, print your cards with { $flag }, or write { $setting } in { $file }.
