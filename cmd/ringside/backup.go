package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/internal/server"
	"github.com/ringside-judge/ringside/store"
)

// existingStore connects to a server's database, and does not make one where there is none.
func existingStore(dir string) (*store.Store, error) {
	config := store.Config{URL: variable(databaseVariable), Dir: dir}
	if _, err := os.Stat(filepath.Join(dir, store.SQLiteFile)); err != nil && config.URL == "" {
		return nil, fmt.Errorf("there is no database in %s: name the server's folder with --data, or set %s", dir, databaseVariable)
	}
	return store.Connect(config)
}

func backupCommand() *cobra.Command {
	var dir string
	var force bool
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Save all of a server's data in one file, even while it runs",
		Example: `  ringside backup monday.backup
  ringside backup - | ssh vault 'cat > monday.backup'`,
		Args: arguments(false, "FILE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			db, err := existingStore(dir)
			if err != nil {
				return err
			}
			defer db.Close()
			if args[0] == "-" {
				return db.Backup(cmd.Context(), os.Stdout)
			}
			if _, err := os.Stat(args[0]); err == nil && !force {
				return fmt.Errorf("%s exists: choose another name, or replace it with --force", args[0])
			}
			return saveBackup(cmd.Context(), db, args[0])
		},
	}
	dataFlag(cmd, &dir)
	cmd.Flags().BoolVar(&force, "force", false, "replace FILE if it exists")
	return cmd
}

// saveBackup gives the file its name only when it is whole.
func saveBackup(ctx context.Context, db *store.Store, path string) error {
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.partial")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(db.Backup(ctx, file), file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, "Saved", path)
	return nil
}

func restoreCommand() *cobra.Command {
	var dir string
	var force bool
	cmd := &cobra.Command{
		Use:   "restore FILE",
		Short: "Load a backup into a data folder or into PostgreSQL",
		Example: `  ringside restore monday.backup --data new-folder
  RINGSIDE_DATABASE_URL=postgres://ringside:SECRET@db/ringside ringside restore - < monday.backup`,
		Args: arguments(false, "FILE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if args[0] == "-" {
				return restore(cmd.Context(), os.Stdin, dir, force)
			}
			file, err := os.Open(args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			return restore(cmd.Context(), file, dir, force)
		},
	}
	dataFlag(cmd, &dir)
	cmd.Flags().BoolVar(&force, "force", false, "replace the data that is there")
	return cmd
}

func restore(ctx context.Context, file io.Reader, dir string, force bool) error {
	config := store.Config{URL: variable(databaseVariable), Dir: dir}
	if config.URL == "" {
		folder, err := server.LockFolder(dir)
		if err != nil {
			return err
		}
		defer folder.Close()
	}
	db, err := store.Connect(config)
	if err != nil {
		return err
	}
	defer db.Close()
	const longerThanABeat = 4 * time.Second
	if used, err := db.InUse(ctx, longerThanABeat); err != nil {
		return err
	} else if used {
		return errors.New("a server or a worker is using the database: stop them all first")
	}
	if err := db.Restore(ctx, file, force); errors.Is(err, store.ErrNotEmpty) {
		return fmt.Errorf("%w, and nothing was changed: restore elsewhere, or replace it all with --force", err)
	} else if err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, "Restored.")
	return nil
}
