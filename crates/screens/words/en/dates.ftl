# The lists begin with January and with Monday, and have one space between their words.

months = January February March April May June July August September October November December
short-months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
weekdays = Monday Tuesday Wednesday Thursday Friday Saturday Sunday
weekday-letters = M T W T F S S
date = { $day } { $month } { $year }
short-date = { $day } { $month }
date-with-weekday = { $weekday } { $day } { $month }
month-and-year = { $month } { $year }
