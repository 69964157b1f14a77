module example.org/bot

go 1.26.1

require example.org/aim v1.0.0
