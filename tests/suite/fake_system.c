/* Preloaded into the program: a file system that cannot flush, and a user whom nobody knows. */
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

int fdatasync(int file) {
    (void)file;
    write(STDERR_FILENO, "flush\n", 6);
    errno = getenv("FLUSH_ERROR") ? atoi(getenv("FLUSH_ERROR")) : EOPNOTSUPP;
    return -1;
}

int fsync(int file) { return fdatasync(file); }

uid_t getuid(void) { return 1987654321; }
