exec python3 -I "$KIT/build.py"
