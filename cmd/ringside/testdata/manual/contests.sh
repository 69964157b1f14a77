mkdir submissions
cp "$REPOSITORY"/examples/fruitwar/{random,sweeper}.c submissions
