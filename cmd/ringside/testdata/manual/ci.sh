ringside new fruitwar . --lang c
git init --initial-branch main && git add . && git commit -m first
ringside submit fruitwar .
ringside submit fruitwar sample:sweeper
