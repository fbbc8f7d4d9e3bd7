add-photos = Add photos
choose-photos = Choose photos
photos-about = Choose several photos at once. They stay on this device.
my-photos = My photos
photos-progress = Photos
stop-photos = Stop
add-n-photos = { $n ->
    [one] Add 1 photo
   *[other] Add { $n } photos
 }
press-a-photo = Press a photo to give it a name, or to pick out one face.
photo = Photo
photo-number = Photo { $n }
photo-name = Name, if you like
photo-name-too-long = A name can have { $n } characters. Please shorten it.
photos-unnamed = Press a photo to name it. Learn asks for the names.
square-about = The whole picture. Only what is in the frame is kept.
square-smaller = Smaller
square-larger = Larger
square-up = Up
square-down = Down
square-left = Left
square-right = Right
photo-unreadable = This is no picture that can be read here, or it is cut off. Copy it again, or save it as a JPEG.
photo-heic = A HEIC photo can’t be read here. Save it as a JPEG, or add it on the phone that took it.
photo-too-large = A photo can have { $mb } MB and { $pixels } million pixels. Save a smaller copy.
photos-too-many = A deck can have { $n } photos. Put the others in a deck with another title.
backup-has-photos = The backup holds your photos too.
file-has-photos = Photos in the file: { $n }.
photos-deleted-there-question = Of the photos in “{ $title }”, the other device has deleted { $n }. Delete the same here?
setting-photo_with = A pair is
photo_with-photo = Photo with photo
photo_with-name = Photo with name
photo-scrambled = This browser’s privacy setting would turn the photo into stripes. Let this site read canvas data, or use another browser.
