quitter: quitter.c
	gcc -DWORD=\"SURRENDER\" -o quitter quitter.c
