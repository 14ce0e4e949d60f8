"""Commands that are stopped, or whose workers are: quiet, resumable, and with no process left behind."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from helpers import starts_dask

from mark1 import Machine, Mark1Error
from mark1.experiments.jobs import cluster
from mark1.experiments.jobs.parallel import Workers
from mark1.experiments.studies import rerun
from mark1.training.interrupts import handling
from mark1.training.routine import Routine
from mark1.training.trainer import Trainer

posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows cannot send these signals to another process")
slow = pytest.mark.slow
ENDLESS = ["gates", "--set", "data.gate=xor", "--set", "reinforcement.mode=forced", "--set", "memory.stall=0.1"]
LOOPBACK = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "processes": False, "protocol": "tcp"}


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("it never happened")


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def run_script(script, *arguments):
    start = "import signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
    return subprocess.run([sys.executable, "-c", start + script, *arguments], capture_output=True, text=True)


def test_importing_the_command_loads_no_library():
    script = "import mark1.cli; print({'numpy', 'pydantic', 'typer', 'PIL', 'numba'} & set(sys.modules))"
    assert run_script(script).stdout == "set()\n"


def test_ctrl_c_during_start_up_is_quiet():
    result = run_script(
        "sys.addaudithook(lambda event, about: event == 'import' and about[0] == 'numpy' and signal.raise_signal(2))\n"
        "import mark1.cli; mark1.cli.main(['list'])"
    )
    assert (result.returncode, result.stdout, result.stderr) == (130, "", "")


def test_ctrl_c_inside_a_callback_from_c_is_not_lost():
    script = """
import ctypes, time, mark1.cli, mark1.cli.commands
def run(arguments):
    ctypes.CFUNCTYPE(None)(lambda: signal.raise_signal(signal.SIGINT))()
    for _ in range(300): time.sleep(0.1)
    print("went on")
mark1.cli.commands.run = run
mark1.cli.main()"""
    result = run_script(script)
    assert (result.returncode, result.stdout, result.stderr) == (130, "", "")


def test_sigterm_saves_the_machine():
    script = """
import mark1.cli
from mark1.training.routine import Routine
show = Routine.show
Routine.show = lambda *arguments: (signal.raise_signal(signal.SIGTERM), show(*arguments))[1]
mark1.cli.main()"""
    result = run_script(script, "train", *ENDLESS, "--out", "run", "--no-report")
    assert result.returncode == 143 and result.stderr.startswith("Interrupted. To go on")
    resumed = Machine.load("run/machine.mark1")
    resumed.adjust({"training.epochs": 3})
    assert resumed.train()["epochs"] == 3


@posix_only
def test_closing_the_terminal_saves_the_machine():
    script = """
import os, pty, mark1.cli
from mark1.training import runs
from mark1.training.routine import Routine
window, terminal = pty.openpty()
os.dup2(terminal, 1), os.dup2(terminal, 2)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
show, train = Routine.show, runs.train
def closing(*arguments):
    Routine.show = show
    os.close(window)
    signal.raise_signal(signal.SIGHUP)
    return show(*arguments)
def signalled_again(*arguments, **more):
    try:
        return train(*arguments, **more)
    finally:
        signal.raise_signal(signal.SIGHUP)
        print("nobody reads this", flush=True)
Routine.show, runs.train = closing, signalled_again
mark1.cli.main()"""
    assert run_script(script, "train", *ENDLESS, "--out", "run", "--no-report").returncode == 129
    assert Trainer.load("run/machine.mark1").hardware.trials > 0


@posix_only
def test_a_command_under_nohup_goes_on(cli, monkeypatch):
    show = Routine.show
    monkeypatch.setattr(Routine, "show", lambda *arguments: (signal.raise_signal(signal.SIGHUP), show(*arguments))[1])
    with handling([signal.SIGHUP], signal.SIG_IGN):
        assert cli("train", "gates", "--no-report", "--json").json["stop_reason"] != "interrupted"


@posix_only
@slow
@pytest.mark.parametrize(("how", "status"), [("ctrl-c", 130), ("sigterm", 143), ("worker", 2), ("sigkill", -9)])
def test_a_stopped_sweep_keeps_its_runs_and_leaves_no_worker(how, status):
    options = ["--vary", "training.epochs=1,1000000", "--seeds", "2", "--workers", "2", "--out", "s"]
    sweep = subprocess.Popen(
        [sys.executable, "-m", "mark1", "sweep", *ENDLESS, "--set", "data.validation=0", *options],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        wait_until(lambda: len(list(Path("s/finished").glob("*.json"))) == 2 or sweep.poll() is not None)
        children = psutil.Process(sweep.pid).children()
        if how == "ctrl-c":
            os.killpg(sweep.pid, signal.SIGINT)
        elif how == "worker":
            next(child for child in children if "LokyProcess" in " ".join(child.cmdline())).kill()
        else:
            sweep.send_signal(signal.SIGTERM if how == "sigterm" else signal.SIGKILL)
        _, errors = sweep.communicate(timeout=60)
    finally:
        sweep.kill()
    assert sweep.returncode == status and "Traceback" not in errors
    assert how == "sigkill" or (len(errors.splitlines()) == 1 and "finished runs are kept" in errors)
    wait_until(lambda: all(map(has_ended, children)))


@posix_only
@slow
def test_ctrl_c_while_the_workers_start_is_quiet():
    script = """
import os, psutil, threading, time, mark1.cli
def is_loading(child):
    return "LokyProcess" in " ".join(child.cmdline()) and child.cpu_times().user > 0.05
def press_ctrl_c():
    while not any(map(is_loading, psutil.Process().children())):
        time.sleep(0.01)
    os.killpg(0, signal.SIGINT)
os.setsid()
threading.Thread(target=press_ctrl_c, daemon=True).start()
mark1.cli.main()"""
    result = run_script(script, "sweep", *ENDLESS, "--set", "training.epochs=1000000", "--workers", "2")
    assert (result.returncode, result.stderr) == (130, "")


@posix_only
@slow
def test_a_stop_waits_for_the_thread_that_tidies_up_after_the_workers():
    """On a busy computer that thread can still be at work when Python ends. Here it is always that slow."""
    script = """
import threading, time
from mark1.experiments.jobs.parallel import Workers
def dawdle(frame, event, argument):
    if event == "return" and frame.f_code.co_name == "_feed":
        time.sleep(0.5)
        print("tidied", flush=True)
def stop(number, result):
    raise KeyboardInterrupt
threading.setprofile(dawdle)
try:
    Workers(2).run(time.sleep, [(0,), (60,), (60,)], stop)
except KeyboardInterrupt:
    print("stopped", flush=True)"""
    result = run_script(script)
    assert (result.stdout.split(), result.stderr) == (["tidied", "stopped"], "")


def test_a_stopped_study_resumes(cli, monkeypatch):
    seeds = []
    run_seed = rerun.run_seed

    def stopping_once(study, seed, repeats):
        seeds.append(seed)
        if len(seeds) == 2:
            raise KeyboardInterrupt
        return run_seed(study, seed, repeats)

    Path("s.yaml").write_text(
        "{title: a, standing: b, assumed: c, experiment: gates, measure: train, cases: [{name: d}], claims: []}"
    )
    monkeypatch.setattr(rerun, "run_seed", stopping_once)
    command = ("reproduce", "s.yaml", "--seeds", 2, "--workers", 1)
    assert [cli(*command).status, cli(*command).status] == [130, 0]
    assert seeds == [0, 1, 1] and os.listdir("runs") == ["reproduce"]


@slow
@starts_dask
def test_jobs_run_on_a_cluster_of_one_thread_and_faults_are_named(monkeypatch):
    from distributed import LocalCluster, get_worker

    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 2)
    results = {}
    with LocalCluster(n_workers=1, threads_per_worker=1, **LOOPBACK) as local:
        address = local.scheduler_address
        Workers(scheduler=address).run(lambda: get_worker().address, [(), ()], results.__setitem__)
        assert results == dict.fromkeys((0, 1), local.workers[0].address)
    with LocalCluster(n_workers=0, **LOOPBACK) as local, pytest.raises(Mark1Error, match="has no workers"):
        Workers(scheduler=local.scheduler_address).run(abs, [(1,)], results.__setitem__)
    with LocalCluster(n_workers=1, threads_per_worker=1, **LOOPBACK) as local, pytest.raises(Mark1Error, match="lost"):
        Workers(scheduler=local.scheduler_address).run(time.sleep, [(0.2,)] * 50, lambda *_: local.close())
