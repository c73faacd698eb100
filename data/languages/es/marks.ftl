# Model-translated. The English file of this name says what each message is for.

## Beside the cards


marks-scale = 50 mm. Si no, imprime al 100 % y sin «ajustar a la página».

## The sheet that measures a printer's offset


calibration-name = Calibración
calibration-front = ¿Dónde caen tus reversos?
calibration-print-long = Imprime esta hoja al 100 %, a doble cara, girando por el borde largo.
calibration-print-short = Imprime esta hoja al 100 %, a doble cara, girando por el borde corto.
calibration-turn = Dale la vuelta hacia la cara de las dos reglas y ponla al trasluz.
calibration-read = Las líneas largas de abajo se transparentan. Lee cada regla donde la cruce una línea.
calibration-back = Lee X y luego Y
calibration-example = Si la línea vertical cruza X en 1,5 y la horizontal cruza Y en −1, imprime tus cartas con { $flag } o escribe { $setting } en { $file }.
