const fine = 1;

const = fine;
