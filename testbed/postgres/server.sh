# shellcheck shell=bash disable=SC2034,SC2154
# PostgreSQL 15 or later, from the PATH (conda-forge) or from where Debian puts it. Sourced by testbed/start.

url="jdbc:postgresql://127.0.0.1:$port/postgres?user=asterism"
warm_up=('SELECT 1')
# Its immediate shutdown, which also ends its child processes and frees their shared memory.
end_signal=QUIT

initdb=$(command -v initdb || printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -n 1)
if [[ ! -x $initdb ]]; then
  say "cannot find PostgreSQL's initdb; install the package postgresql from Debian or conda-forge"
  exit 1
fi

serve() {
  local as_user=(env)
  if ((EUID == 0)); then
    # PostgreSQL refuses to run as root.
    chown nobody "$dir"
    as_user=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups)
  fi
  # The collation is not by code point and the zone is not UTC, so that SQL which relies on either shows in tests.
  "${as_user[@]}" "$initdb" --pgdata=data --username=asterism --auth=trust --no-sync \
    --encoding=UTF8 --locale=C --locale-provider=icu --icu-locale=en-US
  exec "${as_user[@]}" "$(dirname "$initdb")/postgres" -D data -p "$port" -c listen_addresses=127.0.0.1 \
    -c unix_socket_directories= -c timezone=Asia/Shanghai -c fsync=off -c synchronous_commit=off \
    -c full_page_writes=off -c jit=off
}
