//! Linux's event devices, on a thread that sleeps until one has something to say.

mod mapping;

use std::fs::{self, File};
use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::AsFd;
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::task::Waker;

use evdev::{Device, KeyCode};
use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::inotify::{AddWatchFlags, InitFlags, Inotify};
use stagelet::Input;

use mapping::Mapping;

pub(super) struct Devices {
    inputs: Receiver<Input>,
    waker: Arc<OnceLock<Waker>>,
    /// The thread ends when this closes.
    _lifeline: PipeWriter,
}

impl Devices {
    pub(super) fn open() -> Result<Self, String> {
        let folder = std::env::var_os("STAGELET_INPUT_DIR").unwrap_or("/dev/input".into());
        Self::watch(folder.as_ref()).map_err(|error| format!("{}: {error}", folder.display()))
    }

    fn watch(folder: &Path) -> io::Result<Self> {
        let changes = Inotify::init(InitFlags::IN_NONBLOCK | InitFlags::IN_CLOEXEC)?;
        // A new device can't be read until udev has changed its permissions.
        changes.add_watch(folder, AddWatchFlags::IN_CREATE | AddWatchFlags::IN_ATTRIB)?;
        let ((sender, inputs), (lifeline, _lifeline)) = (mpsc::channel(), io::pipe()?);
        let waker = Arc::default();
        let outbox = Outbox { sender, waker: Arc::clone(&waker) };
        let reader = Reader { folder: folder.into(), changes, lifeline, pads: Vec::new(), outbox };
        std::thread::Builder::new().name("gamepads".into()).spawn(|| reader.run())?;
        Ok(Self { inputs, waker, _lifeline })
    }

    pub(super) fn set_waker(&mut self, waker: Waker) -> bool {
        // Input may have come already.
        waker.wake_by_ref();
        self.waker.set(waker).is_ok()
    }

    pub(super) fn next_input(&mut self) -> Option<Input> {
        self.inputs.try_recv().ok()
    }
}

struct Outbox {
    sender: Sender<Input>,
    waker: Arc<OnceLock<Waker>>,
}

impl Outbox {
    fn send(&self, input: Input) {
        if let (Ok(()), Some(waker)) = (self.sender.send(input), self.waker.get()) {
            waker.wake_by_ref();
        }
    }
}

struct Reader {
    folder: PathBuf,
    changes: Inotify,
    lifeline: PipeReader,
    pads: Vec<Pad>,
    outbox: Outbox,
}

struct Pad {
    path: PathBuf,
    device: Device,
    mapping: Mapping,
}

impl Reader {
    fn run(mut self) -> io::Result<()> {
        let mut found = Vec::from_iter(fs::read_dir(&self.folder)?.flatten().map(|it| it.path()));
        found.sort();
        loop {
            found.into_iter().for_each(|path| _ = self.connect(path));
            let news = self.wait()?;
            if !news[0].is_empty() {
                return Ok(());
            }
            let mut news = news.into_iter().skip(2);
            self.pads.retain_mut(|pad| {
                let is_there = pad.read(&self.outbox).is_ok()
                    & !news.next().is_some_and(|it| it.contains(PollFlags::POLLHUP));
                if !is_there {
                    self.outbox.send(Input::GamepadDisconnected(pad.mapping.id));
                }
                is_there
            });
            let changes = self.changes.read_events().unwrap_or_default().into_iter();
            found = changes.filter_map(|change| Some(self.folder.join(change.name?))).collect();
        }
    }

    /// Says what has happened to the lifeline, to the folder and to each gamepad.
    fn wait(&self) -> io::Result<Vec<PollFlags>> {
        let pads = self.pads.iter().map(|pad| pad.device.as_fd());
        let files = [self.lifeline.as_fd(), self.changes.as_fd()].into_iter().chain(pads);
        let mut files = Vec::from_iter(files.map(|file| PollFd::new(file, PollFlags::POLLIN)));
        match poll(&mut files, PollTimeout::NONE) {
            Ok(_) | Err(Errno::EINTR) => {}
            Err(error) => return Err(error.into()),
        }
        Ok(files.iter().map(|file| file.revents().unwrap_or(PollFlags::empty())).collect())
    }

    /// Most devices are no gamepads, and a user may not read those.
    fn connect(&mut self, path: PathBuf) -> Option<()> {
        let is_device = path.file_name()?.as_encoded_bytes().starts_with(b"event");
        if !is_device || self.pads.iter().any(|pad| pad.path == path) {
            return None;
        }
        let file = File::options().read(true).custom_flags(nix::libc::O_NONBLOCK).open(&path);
        let device = Device::from_fd(file.ok()?.into()).ok()?;
        device.supported_keys().filter(|keys| keys.contains(KeyCode::BTN_SOUTH))?;
        let id = super::free_id(|id| self.pads.iter().any(|pad| pad.mapping.id == id))?;
        let axes = Vec::from_iter(device.get_absinfo().ok()?);
        let mut mapping = Mapping::new(id, device.input_id().vendor(), &axes);
        self.outbox.send(Input::GamepadConnected(id));
        for (code, info) in axes {
            mapping.axis(code, info.value(), &mut |input| self.outbox.send(input));
        }
        self.pads.push(Pad { path, device, mapping });
        Some(())
    }
}

impl Pad {
    fn read(&mut self, outbox: &Outbox) -> io::Result<()> {
        match self.device.fetch_events() {
            Ok(events) => events.for_each(|it| self.mapping.event(it, &mut |it| outbox.send(it))),
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
